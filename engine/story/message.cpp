#include "engine/story/message.hpp"

#include <unicode/listformatter.h>
#include <unicode/messagepattern.h>
#include <unicode/msgfmt.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <string_view>

#include "engine/support/error.hpp"

namespace tablier {
namespace {

void require_formatted(UErrorCode status, std::string_view pattern) {
  if (U_FAILURE(status) != 0) fail("cannot format \"{}\": {}", pattern, u_errorName(status));
}

/// Compiling a pattern costs far more than using it, so each is compiled once. ICU's formats fill
/// caches of their own as they are used, hence the lock.
class Formats {
 public:
  icu::UnicodeString sentence(const char* pattern, const std::vector<icu::UnicodeString>& names,
                              const std::vector<icu::Formattable>& values) {
    const std::lock_guard lock(mutex_);
    const Compiled& compiled = compile(pattern);
    // ICU would print the name of a missing argument.
    for (const icu::UnicodeString& name : compiled.names) {
      if (std::count(names.begin(), names.end(), name) > 0) continue;
      std::string missing;
      fail("\"{}\" lacks its argument {}", pattern, name.toUTF8String(missing));
    }
    UErrorCode status = U_ZERO_ERROR;
    icu::UnicodeString text;
    compiled.format->format(names.data(), values.data(), static_cast<int>(names.size()), text,
                            status);
    require_formatted(status, pattern);
    return text;
  }

  icu::UnicodeString list(const std::vector<icu::UnicodeString>& items) {
    const std::lock_guard lock(mutex_);
    UErrorCode status = U_ZERO_ERROR;
    if (!lists_) lists_.reset(icu::ListFormatter::createInstance(icu::Locale::getUK(), status));
    require_formatted(status, "a list");
    icu::UnicodeString text;
    lists_->format(items.data(), static_cast<int>(items.size()), text, status);
    require_formatted(status, "a list");
    return text;
  }

 private:
  struct Compiled {
    std::unique_ptr<icu::MessageFormat> format;
    std::vector<icu::UnicodeString> names;
  };

  const Compiled& compile(const char* pattern) {
    if (const auto known = compiled_.find(pattern); known != compiled_.end()) return known->second;
    UErrorCode status = U_ZERO_ERROR;
    const icu::UnicodeString source = icu::UnicodeString::fromUTF8(pattern);
    const icu::MessagePattern parts(source, nullptr, status);
    require_formatted(status, pattern);
    Compiled compiled{std::make_unique<icu::MessageFormat>(source, icu::Locale::getUK(), status),
                      {}};
    require_formatted(status, pattern);
    for (int part = 0; part < parts.countParts(); ++part) {
      if (parts.getPartType(part) != UMSGPAT_PART_TYPE_ARG_NAME) continue;
      const icu::MessagePattern::Part& name = parts.getPart(part);
      compiled.names.emplace_back(source, name.getIndex(), name.getLength());
    }
    return compiled_.emplace(pattern, std::move(compiled)).first->second;
  }

  std::mutex mutex_;
  std::map<std::string, Compiled, std::less<>> compiled_;
  std::unique_ptr<icu::ListFormatter> lists_;
};

Formats& shared_formats() {
  static Formats formats;
  return formats;
}

icu::Formattable formattable(int number) { return {number}; }
icu::Formattable formattable(const std::string& name) {
  return {icu::UnicodeString::fromUTF8(name)};
}
icu::Formattable formattable(const Message& message) { return formattable(message.text()); }
icu::Formattable formattable(const std::vector<Message>& list) {
  std::vector<icu::UnicodeString> items;
  items.reserve(list.size());
  for (const Message& item : list) items.push_back(icu::UnicodeString::fromUTF8(item.text()));
  return {shared_formats().list(items)};
}

}  // namespace

Message::Message(const char* pattern, Arguments arguments)
    : pattern_(pattern), arguments_(std::make_shared<const Arguments>(std::move(arguments))) {}

Message Message::then(const Message& next) const {
  if (empty() || next.empty()) return empty() ? next : *this;
  return {"{first} {second}", {{"first", *this}, {"second", next}}};
}

std::string Message::text() const {
  std::string text;
  if (empty()) return text;
  std::vector<icu::UnicodeString> names;
  std::vector<icu::Formattable> values;
  if (arguments_) {
    for (const Argument& argument : *arguments_) {
      names.push_back(icu::UnicodeString::fromUTF8(argument.name));
      values.push_back(
          std::visit([](const auto& value) { return formattable(value); }, argument.value));
    }
  }
  shared_formats().sentence(pattern_, names, values).toUTF8String(text);
  return text;
}

}  // namespace tablier
