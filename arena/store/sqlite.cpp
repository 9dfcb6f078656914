#include "arena/store/sqlite.hpp"

#include <sqlite3.h>

#include <cerrno>
#include <filesystem>
#include <utility>

#include "engine/support/error.hpp"
#include "os/files.hpp"

namespace tablier::sql {
namespace {

void configure(sqlite3* opened) {
  constexpr int kPatienceMilliseconds = 60'000;
  sqlite3_busy_timeout(opened, kPatienceMilliseconds);
  // The file may come from anyone, and its views and triggers are code.
  sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
  sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
  sqlite3_db_config(opened, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
}

std::string file_uri(std::string_view path) {
  std::string uri = "file:";
  for (const char byte : path) uri += fmt::format("%{:02x}", static_cast<unsigned char>(byte));
  return uri;
}

}  // namespace

Database::Database(std::string path, bool create)
    : path_(std::move(path)), handle_(nullptr, sqlite3_close) {
  // SQLite gives names such as ":memory:" and "file:x" a meaning of their own.
  const std::string name = path_.empty() ? ":memory:" : path_[0] == '/' ? path_ : "./" + path_;
  sqlite3* opened = nullptr;
  // Even a reader may have to write, to finish what a killed writer left. A file that is
  // write-protected still opens.
  const int status = sqlite3_open_v2(
      name.c_str(), &opened,
      SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (create ? SQLITE_OPEN_CREATE : 0), nullptr);
  handle_.reset(opened);
  if (status == SQLITE_CANTOPEN && sqlite3_system_errno(opened) != 0) {
    // After it has failed to make the file, SQLite tries to read it, and reports only that.
    const std::string folder = name.substr(0, name.rfind('/') + 1);
    const bool barred = create && !os::may_write(folder);
    refuse("cannot open {}: {}", path_,
           system_message(barred ? errno : sqlite3_system_errno(opened)));
  }
  check(status);
  configure(opened);
}

Database Database::for_reading(std::string path) {
  Database database(std::move(path), false);
  sqlite3_exec(database.handle(), "PRAGMA schema_version", nullptr, nullptr, nullptr);
  const int status = sqlite3_extended_errcode(database.handle());
  if (status != SQLITE_CANTOPEN && status != SQLITE_READONLY_DIRECTORY) return database;
  // The file was left in WAL mode, and the log's index can't be made beside it. Any writer would
  // have made one, so we can do without locks, and keep the index in memory.
  const std::string file = sqlite3_db_filename(database.handle(), "main");
  std::error_code unreachable;
  const bool has_log = std::filesystem::exists(file + "-wal", unreachable);
  const std::string uri = file_uri(file) + (has_log ? "?vfs=unix-none" : "?immutable=1");
  sqlite3* opened = nullptr;
  const int reopened = sqlite3_open_v2(
      uri.c_str(), &opened, SQLITE_OPEN_READONLY | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_URI, nullptr);
  database.handle_.reset(opened);
  database.check(reopened);
  configure(opened);
  database.execute("PRAGMA locking_mode = EXCLUSIVE");
  return database;
}

void Database::check(int status) const {
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
  const std::string cause = sqlite3_errmsg(handle());
  switch (status) {
    case SQLITE_NOTADB: refuse("{} is not a store of results or of games: {}", path_, cause);
    case SQLITE_ERROR:
    case SQLITE_CONSTRAINT:
    case SQLITE_CORRUPT: refuse("{} is damaged: {}", path_, cause);
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
    case SQLITE_READONLY: refuse("{}: {}", path_, cause);
    case SQLITE_IOERR: fail("{}: {}; is the disk full, or a quota used up?", path_, cause);
    case SQLITE_BUSY: fail("{} is locked by another program; try again when it has ended", path_);
    default: fail("{}: {}", path_, cause);
  }
}

void Database::execute(const std::string& statements) const {
  check(sqlite3_exec(handle(), statements.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Database::number(const char* query) const {
  Statement statement(*this, query);
  return statement.step() ? statement.integer(0) : 0;
}

Statement::Statement(const Database& database, const char* text)
    : database_(&database), handle_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* prepared = nullptr;
  database.check(sqlite3_prepare_v2(database.handle(), text, -1, &prepared, nullptr));
  handle_.reset(prepared);
}

void Statement::reset() { sqlite3_reset(handle_.get()); }

void Statement::bind(int index, std::int64_t value) {
  database_->check(sqlite3_bind_int64(handle_.get(), index, value));
}

void Statement::bind(int index, std::string_view value) {
  database_->check(sqlite3_bind_text64(handle_.get(), index, value.empty() ? "" : value.data(),
                                       value.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

bool Statement::step() {
  const int status = sqlite3_step(handle_.get());
  database_->check(status);
  return status == SQLITE_ROW;
}

bool Statement::is_null(int column) const {
  return sqlite3_column_type(handle_.get(), column) == SQLITE_NULL;
}

std::int64_t Statement::integer(int column) const {
  return sqlite3_column_int64(handle_.get(), column);
}

std::string_view Statement::text(int column) const {
  const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(handle_.get(), column));
  if (bytes == nullptr) return {};
  return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column))};
}

Transaction::Transaction(const Database& database) : database_(&database) {
  database.execute("BEGIN IMMEDIATE");
}

Transaction::~Transaction() {
  if (database_ != nullptr)
    sqlite3_exec(database_->handle(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Transaction::commit() {
  database_->execute("COMMIT");
  database_ = nullptr;
}

}  // namespace tablier::sql
