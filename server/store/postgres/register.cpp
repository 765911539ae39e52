#include "server/store/postgres/register.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tileturn::store {
namespace {

std::string arrayOf(const std::vector<std::string>& codes) {
  return fmt::format("{{{}}}", fmt::join(codes, ","));
}

}  // namespace

bool PostgresRegister::reserve(const std::string& watchCode, const std::string& group) {
  roomCount_ += database_
                    .runRepeatable(
                        "INSERT INTO rooms SELECT $1, code, unix_ms() FROM rooms WHERE code = $2 AND NOT "
                        "deleted FOR SHARE "
                        "ON CONFLICT DO NOTHING RETURNING code",
                        {watchCode, group})
                    .size();
  return database_
             .runRepeatable("SELECT FROM rooms WHERE code = $1 AND kept_with = $2 AND NOT deleted",
                            {watchCode, group})
             .size() > 0;
}

bool PostgresRegister::hasHostLink(const std::string& group, const std::string& tokenHash) {
  return database_
             .runRepeatable("SELECT FROM rooms WHERE code = $1 AND strpos(host_links, $2) > 0",
                            {group, tokenHash})
             .size() > 0;
}

// A move leaves `used_unix_ms` alone, and it is brought up to date here. A reprieved group is made to look as
// if it fell due at the reprieve's end.
engine::Sweep PostgresRegister::sweep(room::Millis keptFor) {
  const std::string ageMs = std::to_string(keptFor.count());
  const std::vector<std::string> suspects = claimOldest("used_unix_ms < unix_ms() - " + ageMs, 0);
  const PostgresRows due = database_.run(
      "WITH found AS (SELECT code, (SELECT coalesce(max((SELECT stored_unix_ms FROM records WHERE room = "
      "part.code"
      "                                                  ORDER BY position DESC LIMIT 1)), 0)"
      "                             FROM rooms AS part WHERE part.kept_with = head.code) AS used"
      "               FROM rooms AS head WHERE code = ANY ($3) AND owner = $1),"
      "  refreshed AS (UPDATE rooms SET used_unix_ms = CASE WHEN used < unix_ms() - $2 AND"
      "                  unix_ms() < reprieve_end_unix_ms THEN reprieve_end_unix_ms - $2 ELSE used END"
      "                FROM found, uptime WHERE rooms.code = found.code) "
      "SELECT code, reprieve_end_unix_ms, (unix_ms() < reprieve_end_unix_ms)::int FROM found, uptime "
      "WHERE used < unix_ms() - $2",
      {self(), ageMs, arrayOf(suspects)});

  engine::Sweep sweep{.more = std::ssize(suspects) == roomsSweptAtOnce};
  if (due.size() == 0) return sweep;
  if (due.integer(0, 2) == 0) {
    sweep.erased = eraseAll(arrayOf(due.firstColumn()));
  } else {
    sweep.reprieved = codesAmong(due.firstColumn());
    sweep.reprieveEndUnixMs = due.integer(0, 1);
  }
  return sweep;
}

std::vector<engine::RoomCode> PostgresRegister::candidates(int skipped) {
  return codesAmong(claimOldest("NOT worth_keeping", skipped));
}

void PostgresRegister::markWorthKeeping(const std::string& group) {
  database_.runRepeatable("UPDATE rooms SET worth_keeping = true WHERE code = $1", {group});
}

void PostgresRegister::keepCheckpoint(const std::string& room, const std::string& checkpoint) {
  database_.runRepeatable(
      "INSERT INTO checkpoints SELECT code, $2 FROM rooms WHERE code = $1 AND NOT deleted FOR KEY SHARE "
      "ON CONFLICT (room) DO UPDATE SET body = excluded.body",
      {room, checkpoint});
}

bool PostgresRegister::purgeSome() {
  const PostgresRows doomed = database_.runRepeatable(
      "WITH doomed AS (SELECT code FROM rooms WHERE deleted LIMIT $1 FOR UPDATE SKIP LOCKED),"
      "  purged AS (DELETE FROM records WHERE ctid = ANY (ARRAY("
      "    SELECT ctid FROM records WHERE room = ANY (ARRAY(SELECT code FROM doomed)) LIMIT $2)) RETURNING "
      "1),"
      "  struck AS (DELETE FROM rooms WHERE code IN (SELECT code FROM doomed) AND (SELECT count(*) FROM "
      "purged) < $2) "
      "SELECT count(*) FROM doomed",
      {std::to_string(roomsSweptAtOnce), std::to_string(recordsPurgedAtOnce)});
  return doomed.integer() > 0;
}

std::vector<engine::RoomCode> PostgresRegister::eraseAll(const std::string& groups) {
  const PostgresRows marked = database_.runRepeatable(
      "UPDATE rooms SET deleted = true WHERE kept_with = ANY ($1) AND NOT deleted RETURNING code", {groups});
  roomCount_ -= marked.size();
  return codesAmong(marked.firstColumn());
}

// Of the groups that are this node's or nobody's, gives those that it then has.
std::vector<std::string> PostgresRegister::claimOldest(const std::string& condition, int skipped) {
  return database_
      .runRepeatable(
          "SELECT room FROM claim($1, ARRAY(SELECT code FROM rooms WHERE code = kept_with AND NOT deleted "
          "AND " +
              condition +
              " AND (owner = $1 OR NOT EXISTS (SELECT FROM nodes WHERE id = owner))"
              " ORDER BY used_unix_ms, code LIMIT $2 OFFSET $3)) JOIN rooms ON code = room "
              "WHERE room_owner = $1 ORDER BY used_unix_ms, code",
          {self(), std::to_string(roomsSweptAtOnce), std::to_string(skipped)})
      .firstColumn();
}

}  // namespace tileturn::store
