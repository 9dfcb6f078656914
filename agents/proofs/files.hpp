#pragma once

#include <string>
#include <vector>

#include "search/proof/ledger.hpp"
#include "search/proof/strategy.hpp"

// Proofs, opening books, and the progress of a proof search, as safetensors files.

namespace tablier {

/// One claim that a seat wins, or for a draw two that a seat does not lose.
struct Proof {
  std::string game;
  std::string position;
  std::string table{};  ///< The name of the one that it ends in; empty if it needs none.
  std::vector<Claim> claims{};
};

void write_proof(const std::string& path, const Proof& proof);
/// Refuses what is no whole proof. It does not check the claims.
Proof parse_proof(std::string_view bytes);
Proof read_proof(const std::string& path);

struct Book {
  std::string game;
  Strategy strategy{};
  std::string made_by{};
};

void write_book(const std::string& path, const Book& book);
Book parse_book_file(std::string_view bytes);
Book read_book(const std::string& path);

/// `subject` names the game and the table: another's ledger is refused.
void save_ledger(const std::string& path, const proof::Ledger& ledger, const std::string& subject);
void load_ledger(const std::string& path, proof::Ledger& ledger, const std::string& subject);

}  // namespace tablier
