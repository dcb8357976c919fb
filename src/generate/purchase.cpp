#include "generate/purchase.h"

#include "core/fail.h"
#include "generate/candidate_files.h"
#include "generate/characters.h"
#include "generate/delivery.h"
#include "generate/durable.h"

namespace kiln::generate {
namespace {

/// The waits between them double from a second, and so outlast a limit by the minute.
constexpr int most_refusals = 7;
constexpr int most_failed_connections = 3;
constexpr double longest_retry_after = 120;

Reply reply_to(const Response& response, const Provider& provider) {
  switch (response.transit) {
    case Transit::unsent:
      return {.answer = Answer::busy, .reason = response.body};
    case Transit::blocked:
      return {.answer = Answer::barred, .reason = response.body};
    case Transit::broken:
      return {.answer = Answer::unknown, .reason = response.body};
    case Transit::answered:
      break;
  }
  Reply reply = provider.read(response.status, response.body);
  if (response.retry_after) reply.retry_after = response.retry_after;
  return reply;
}

Step step_for(Answer answer) {
  if (answer == Answer::running) return Step::submitted;
  if (answer == Answer::failed) return Step::failed;
  return answer == Answer::unknown ? Step::unknown : Step::refused;
}

Result<Record> record_reply(const project::Folder& folder, const Purchase& purchase, const Reply& reply) {
  Result<Record> record = Record{step_for(reply.answer), purchase.id, {}, reply.job, reply.reason, reply.cost};
  if (reply.answer == Answer::finished) record = store_delivery(folder, purchase.id, purchase.terms, reply);
  Result<void> saved = record.and_then([&](const Record& each) { return append_to_ledger(folder, each); });
  if (saved && purchase.terms.kind == OrderKind::character && !reply.character.empty())
    saved = save_character_id(folder, reply.job, reply.character);
  if (!saved && !reply.job.empty()) saved.error().cause += " (for job " + reply.job + ')';
  return saved.and_then([&] { return record; });
}

}  // namespace

Result<Materials> gather_materials(const OrderBook& book, const Purchase& purchase) {
  const OrderEntry& order = *book.find(purchase.id.key)->entry;
  Materials materials{purchase.id};
  if (!purchase.terms.character_job.empty()) {
    return load_character_id(book.folder(), purchase.terms.character_job).map([&](std::string id) {
      materials.character = std::move(id);
      return materials;
    });
  }
  if (!order.reference.empty()) {
    Result<Image> reference = book.folder().read(order.reference, project::image_limit).and_then(decode_image);
    if (!reference) return fail_in(order.reference, reference.error());
    materials.reference = std::move(*reference);
  }
  if (order.from.empty()) return materials;
  return source_of(book, order).map([&](Image source) {
    materials.source = std::move(source);
    return materials;
  });
}

Result<Record> submit(const OrderBook& book, Account& account, const Purchase& purchase, const Materials& materials,
                      int timeout_seconds) {
  const Provider& provider = provider_of(purchase.terms.provider);
  const Request request = provider.request(*book.find(purchase.id.key)->entry, purchase.terms, materials);
  const std::string& model = purchase.terms.model;
  int refusals = 0;
  for (int successes = account.successes();;) {
    if (auto noted = append_to_ledger(book.folder(), {Step::intent, purchase.id, purchase.terms}); !noted)
      return fail(noted.error());
    const Response response = account.send(request, timeout_seconds);
    Reply reply = reply_to(response, provider);
    reply.reason = account.redact(std::move(reply.reason), materials.character);
    if (reply.tokens) reply.cost.usd = cost_of(*reply.tokens, model);
    Result<Record> record = record_reply(book.folder(), purchase, reply);
    if (reply.answer == Answer::barred) account.close(reply.reason);
    if (reply.answer == Answer::no_model || reply.answer == Answer::no_quota) account.close_model(model, reply);
    account.note_answer(model);
    if (!record || reply.answer != Answer::busy) return record;

    // A refusal says little against the service while it is getting on with our other requests.
    if (response.status == 429 && (account.await_room() || account.successes() != successes)) refusals = 0;
    successes = account.successes();
    const int most = response.transit == Transit::unsent ? most_failed_connections : most_refusals;
    if (++refusals == most || reply.retry_after > longest_retry_after) {
      if (response.status != 404 && response.status != 423) account.close(reply.reason);
      return record;
    }
    if (!account.pause(reply.retry_after.value_or(1 << (refusals - 1))) || !account.closure().empty() ||
        account.closure_of(model))
      return record;
  }
}

}  // namespace kiln::generate
