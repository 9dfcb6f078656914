#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

/// As much of SQLite as the store needs, with ownership and exceptions. A file that is damaged or
/// out of reach is refused; a full disk is a failure.
namespace tablier::sql {

class Database {
 public:
  /// An empty path opens a database in memory.
  Database(std::string path, bool create);

  /// Opens a file that is only to be read, which may lie in a folder that can't be written.
  static Database for_reading(std::string path);

  const std::string& path() const { return path_; }
  sqlite3* handle() const { return handle_.get(); }

  void execute(const std::string& statements) const;
  /// The one number that a query gives.
  std::int64_t number(const char* query) const;
  /// Throws unless `status` is a success.
  void check(int status) const;

 private:
  std::string path_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

/// A prepared statement. Values are always bound, never written into its text.
class Statement {
 public:
  /// The database must outlive it.
  Statement(const Database& database, const char* text);

  /// Starts again, with these parameters.
  template <class... Values>
  Statement& with(const Values&... values) {
    reset();
    int index = 0;
    (bind(++index, values), ...);
    return *this;
  }

  /// Runs to the next row, if there is one.
  bool step();

  bool is_null(int column) const;
  std::int64_t integer(int column) const;
  /// Valid until the next step.
  std::string_view text(int column) const;

 private:
  void reset();
  void bind(int index, std::int64_t value);
  void bind(int index, std::string_view value);

  const Database* database_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

/// Changes that are made all together or, without `commit`, not at all.
class Transaction {
 public:
  explicit Transaction(const Database& database);
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  void commit();

 private:
  const Database* database_;
};

}  // namespace tablier::sql
