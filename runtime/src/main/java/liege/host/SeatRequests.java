package liege.host;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import liege.engine.Decision;
import liege.engine.Game;
import liege.engine.Migration;
import liege.engine.Refusal;
import liege.lab.BotKind;
import liege.text.Words;
import org.jspecify.annotations.Nullable;

/** The requests that a game of weeks needs: standing answers, a bot that stands in, and proposals to end or to move it. */
final class SeatRequests {
    static final List<String> CHANGING = List.of("stand", "hand-over", "propose", "answer-proposal");

    private static final Words WORDS = Words.of(SeatRequests.class);

    /** Stores a game that has been moved, with the entries that its new journal starts with. */
    interface Mover {
        void move(Game moved, List<JournalEntry> entries) throws IOException;
    }

    private final GameThread.Stored stored;
    private final HostedRecord ledger;
    private final Game game;
    private final Set<String> bots;
    private final HostedRequests.Recorder recorder;
    private final HostedGame.Shared shared;
    private final Mover mover;
    private Locale locale = Locale.ENGLISH;

    SeatRequests(
            GameThread.Stored stored,
            Set<String> bots,
            HostedRequests.Recorder recorder,
            HostedGame.Shared shared,
            Mover mover) {
        this.stored = stored;
        this.bots = bots;
        this.recorder = recorder;
        this.shared = shared;
        this.mover = mover;
        ledger = stored.ledger();
        game = ledger.game();
    }

    void speak(String language) {
        locale = Locale.forLanguageTag(language);
    }

    private Refusal refusal(String english) {
        return new Refusal(WORDS.sayIn(locale, english));
    }

    void describe(String seat, ObjectNode reply) throws Refusal {
        reply.set("orders", ProtocolJson.tree(ledger.orders(seat)));
        reply.set("questions", ProtocolJson.tree(AskedQuestion.of(game, seat)));
        reply.set("proposal", ProtocolJson.tree(ledger.proposal()));
        reply.set("versions", ProtocolJson.tree(versions()));
        reply.put("version", game.module().version());
        reply.put("refereed", !HostedGame.hasNoRules(game));
    }

    private List<ModuleVersions.Version> versions() throws Refusal {
        try {
            return shared.versions().of(game.module().id()).stream()
                    .filter(version -> !version.hash().equals(stored.parcel().hash()))
                    .toList();
        } catch (IOException e) {
            throw trouble(e);
        }
    }

    private Refusal trouble(IOException cause) {
        shared.notices().accept(String.valueOf(cause.getMessage()));
        return refusal("the server cannot do this now; its keeper has been told why");
    }

    void change(String op, String seat, @Nullable String once, ProtocolRequest request) throws Refusal {
        JournalEntry entry = new JournalEntry(seat, once, null, null, null, null);
        SeatOrders orders = ledger.orders(seat);
        if (game.result() != null) {
            throw refusal("the game is over");
        }
        switch (op) {
            case "stand" -> recorder.record(entry.with(new SeatOrders(seat, answers(orders, request), orders.bot())));
            case "hand-over" -> recorder.record(entry.with(new SeatOrders(seat, orders.answers(), bot(seat, request))));
            case "propose" -> settle(seat, entry, propose(seat, request).answered(seat, true, now()));
            default -> settle(seat, entry, answer(seat, request));
        }
    }

    private static long now() {
        return Instant.now().getEpochSecond();
    }

    /** A request without an action takes the question's answer away. */
    private List<SeatOrders.Answer> answers(SeatOrders orders, ProtocolRequest request) throws Refusal {
        String question = verbatim(request, "question");
        String action = request.optionalText("action");
        String until = request.has("until") ? verbatim(request, "until") : null;
        List<SeatOrders.Answer> answers = new ArrayList<>(orders.answers());
        answers.removeIf(each -> each.question().equals(question));
        if (action != null) {
            List<AskedQuestion> asked = AskedQuestion.of(game, orders.seat());
            if (asked.stream()
                    .noneMatch(each ->
                            each.question().equals(question) && each.answers().containsKey(action))) {
                throw refusal("a standing answer must have been on offer each time that you were asked its question");
            } else if (until != null
                    && (until.equals(question)
                            || asked.stream().noneMatch(each -> each.question().equals(until)))) {
                throw refusal("a standing answer can last only until another question that you have been asked");
            }
            answers.add(new SeatOrders.Answer(question, action, until));
        }
        return answers;
    }

    private static String verbatim(ProtocolRequest request, String field) throws Refusal {
        JsonNode value = request.fields().path(field);
        return value.isTextual() ? value.asText() : request.text(field);
    }

    private @Nullable BotKind bot(String seat, ProtocolRequest request) throws Refusal {
        String to = request.text("to");
        if (to.equals("person")) {
            return null;
        } else if (HostedGame.hasNoRules(game)) {
            throw refusal("a bot needs rules to play by, and this game has none");
        } else if (people().stream().allMatch(each -> each.equals(seat) || bots.contains(each))) {
            throw refusal("bots hold all the other seats, so nobody would be left to play");
        }
        return BotKind.named(to)
                .orElseThrow(() -> new Refusal("\"to\" must be person, " + String.join(" or ", BotKind.ids())));
    }

    /** Those for whom a bot stands in count too. */
    private List<String> people() {
        return List.copyOf(stored.doorman().tokens().seats().keySet());
    }

    private Proposal propose(String seat, ProtocolRequest request) throws Refusal {
        Proposal last = ledger.proposal();
        if (last != null && last.state() == Proposal.State.OPEN) {
            throw refusal("another proposal is still open");
        }
        String to = request.text("to");
        ModuleVersions.Version version = to.equals("end")
                ? null
                : versions().stream()
                        .filter(each -> each.hash().equals(to))
                        .findFirst()
                        .orElseThrow(() -> refusal("that version is not installed"));
        return new Proposal(
                last == null ? 1 : last.number() + 1,
                seat,
                version == null ? Proposal.Kind.END : Proposal.Kind.MOVE,
                version,
                people(),
                Proposal.State.OPEN,
                now());
    }

    private Proposal answer(String seat, ProtocolRequest request) throws Refusal {
        Proposal open = ledger.proposal();
        Long number = request.number("number");
        if (number == null || !request.has("agree")) {
            throw new Refusal("this request needs \"number\" and \"agree\"");
        } else if (open == null || open.state() != Proposal.State.OPEN || number != open.number()) {
            throw refusal("that proposal is no longer open");
        }
        Proposal answered = open.answered(seat, request.flag("agree"), now());
        if (answered.equals(open)) {
            throw refusal("you have agreed already");
        }
        return answered;
    }

    private void settle(String seat, JournalEntry entry, Proposal proposal) throws Refusal {
        if (proposal.state() != Proposal.State.AGREED) {
            recorder.record(entry.with(proposal));
        } else if (proposal.kind() == Proposal.Kind.END) {
            recorder.record(new JournalEntry(seat, entry.once(), new Decision(seat, Decision.END), null, null, null)
                    .with(proposal));
        } else {
            move(entry, proposal);
        }
    }

    /** Whether a game fits may depend on secrets, so it is tried only once all have agreed, and no cause is told. */
    private void move(JournalEntry entry, Proposal proposal) throws Refusal {
        if (!versions().contains(proposal.to())) {
            throw refusal("that version is not installed");
        }
        try {
            Migration moved = fitted(Objects.requireNonNull(proposal.to()));
            if (moved == null) {
                recorder.record(entry.with(proposal.in(Proposal.State.MISFIT)));
            } else {
                List<JournalEntry> entries = new ArrayList<>(ledger.besideTheGame());
                entries.add(entry.with(moved.differences().isEmpty() ? proposal : proposal.in(Proposal.State.CHANGED)));
                mover.move(moved.game(), entries);
            }
        } catch (IOException e) {
            throw trouble(e);
        }
    }

    private @Nullable Migration fitted(ModuleVersions.Version version) throws IOException {
        try {
            Migration moved =
                    Migration.of(game, shared.versions().rules(game.module().id(), version));
            return moved.misfit() == null && HostedGame.seats(moved.game()).equals(HostedGame.seats(game))
                    ? moved
                    : null;
        } catch (Refusal cannotBegin) {
            return null;
        }
    }
}
