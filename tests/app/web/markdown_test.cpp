#include "app/web/markdown.hpp"

#include "tests/support/checks.hpp"

namespace tablier::testing {
namespace {

TEST_CASE("markdown: a page loses its title and its links, and keeps its tables") {
  const web::Article article = web::article_of(
      "# Palet *glissé*\n\n## Rules\nAs in [pachisi](pachisi.md).\n\n| key |\n|---|\n| `a<b` |\n");
  CHECK(article.title == "Palet glissé");
  CHECK(article.html.starts_with("<h3>Rules</h3>\n<p>As in pachisi.</p>\n<table>"));
  CHECK(article.html == Mentions{"<td><code>a&lt;b</code></td>"});
  CHECK(web::article_of("<script>alert(1)</script>").html != Mentions{"<script"});
  CHECK(web::article_of("").html.empty());
}

}  // namespace
}  // namespace tablier::testing
