#include "app/web/markdown.hpp"

#include <cmark-gfm-extension_api.h>
#include <cmark-gfm.h>

#include <cstdlib>
#include <memory>
#include <vector>

// Its header, cmark-gfm-core-extensions.h, includes a config.h that conda-forge does not install.
extern "C" void cmark_gfm_core_extensions_ensure_registered();

namespace tablier::web {
namespace {

cmark_syntax_extension* table_extension() {
  static cmark_syntax_extension* const kTables = [] {
    cmark_gfm_core_extensions_ensure_registered();
    return cmark_find_syntax_extension("table");
  }();
  return kTables;
}

std::vector<cmark_node*> nodes_under(cmark_node* root, cmark_node_type type) {
  const std::unique_ptr<cmark_iter, void (*)(cmark_iter*)> walk(cmark_iter_new(root),
                                                                cmark_iter_free);
  std::vector<cmark_node*> found;
  while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
    cmark_node* node = cmark_iter_get_node(walk.get());
    const bool entering = cmark_iter_get_event_type(walk.get()) == CMARK_EVENT_ENTER;
    if (entering && cmark_node_get_type(node) == type) found.push_back(node);
  }
  return found;
}

}  // namespace

Article article_of(std::string_view markdown) {
  const std::unique_ptr<cmark_parser, void (*)(cmark_parser*)> parser(
      cmark_parser_new(CMARK_OPT_DEFAULT), cmark_parser_free);
  cmark_parser_attach_syntax_extension(parser.get(), table_extension());
  if (!markdown.empty()) cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
  const std::unique_ptr<cmark_node, void (*)(cmark_node*)> root(cmark_parser_finish(parser.get()),
                                                                cmark_node_free);
  for (cmark_node* link : nodes_under(root.get(), CMARK_NODE_LINK)) {
    while (cmark_node* child = cmark_node_first_child(link)) cmark_node_insert_before(link, child);
    cmark_node_free(link);
  }
  Article article;
  for (cmark_node* heading : nodes_under(root.get(), CMARK_NODE_HEADING)) {
    const int level = cmark_node_get_heading_level(heading);
    if (level > 1 || !article.title.empty()) {
      cmark_node_set_heading_level(heading, level + 1);
      continue;
    }
    for (cmark_node* text : nodes_under(heading, CMARK_NODE_TEXT)) {
      article.title += cmark_node_get_literal(text);
    }
    cmark_node_free(heading);
  }
  const std::unique_ptr<char, void (*)(void*)> html(
      cmark_render_html(root.get(), CMARK_OPT_DEFAULT,
                        cmark_parser_get_syntax_extensions(parser.get())),
      std::free);
  article.html = html.get();
  return article;
}

}  // namespace tablier::web
