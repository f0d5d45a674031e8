package liege.host;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import liege.engine.Decision;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.View;
import liege.model.Seat;
import org.jspecify.annotations.Nullable;

/** Answers the requests to a hosted game. A refused one changes nothing. */
final class HostedRequests {
    /** Changes when a client of an earlier release could no longer follow what it gets on joining. */
    static final int PROTOCOL = 1;

    static final int MOST_CHAT = 30;

    private static final List<String> READING =
            List.of("legal", "view", "join", "module", "replay", "page", "orders", "hint");
    private static final List<String> CHANGING = Stream.concat(
                    Stream.of("do", "undo", "resign", "ask-undo", "answer-undo", "chat"),
                    SeatRequests.CHANGING.stream())
            .toList();
    private static final List<String> FIELDS = List.of(
            "once", "name", "text", "from", "step", "count", "number", "agree", "page", "question", "until", "to");
    private static final int LONGEST_KEY = 64;

    interface Recorder {
        void record(JournalEntry entry) throws Refusal;
    }

    interface Feeds {
        GamePages.Feed open(@Nullable String seat, String language) throws Refusal;
    }

    private final SeatRequests arranging;
    private final HostedHints hints;
    private final Feeds feeds;
    private final HostFolder folder;
    private final HostFolder.Parcel parcel;
    private final HostedRecord ledger;
    private final Game game;
    private final ConnectedViewers audience;
    private final Set<String> bots;
    private final Recorder recorder;
    private final Map<@Nullable String, RateLimit> talk = new HashMap<>();

    HostedRequests(
            GameThread.Stored stored,
            ConnectedViewers audience,
            Set<String> bots,
            Recorder recorder,
            SeatRequests arranging,
            HostedHints hints,
            Feeds feeds) {
        this.audience = audience;
        this.bots = bots;
        this.recorder = recorder;
        this.arranging = arranging;
        this.hints = hints;
        this.feeds = feeds;
        folder = stored.folder();
        ledger = stored.ledger();
        parcel = stored.parcel();
        game = ledger.game();
    }

    String answer(HostConnection line, String message) {
        try {
            return reply(line, new ProtocolRequest(ProtocolJson.parse(message), FIELDS))
                    .toString();
        } catch (JsonProcessingException e) {
            return ProtocolJson.refusal("this message is not JSON: " + e.getOriginalMessage());
        } catch (Refusal refusal) {
            return ProtocolJson.refusal(refusal.reason());
        }
    }

    private ObjectNode reply(HostConnection line, ProtocolRequest request) throws Refusal {
        String op = request.text("op");
        String seat = line.seat();
        String named = request.optionalText("seat");
        if (!READING.contains(op) && !CHANGING.contains(op)) {
            throw new Refusal("a hosted game takes no op \"" + op + "\"; its ops are " + String.join(", ", READING)
                    + ", " + String.join(", ", CHANGING));
        } else if (named != null && !named.equals(seat)) {
            throw new Refusal("this invitation is for " + Objects.requireNonNullElse(seat, "spectators")
                    + ", not for \"" + named + "\"");
        }
        String language = Objects.requireNonNullElse(request.optionalText("language"), audience.language(line));
        game.speak(language);
        arranging.speak(language);
        ObjectNode reply = ProtocolJson.object().put("ok", true);
        switch (op) {
            case "legal" ->
                reply.set(
                        "actions", ProtocolJson.tree(seat == null ? List.of() : game.legal(seat, request.flag("all"))));
            case "view" -> reply.set("view", ProtocolJson.views().of(game, seat));
            case "join" -> join(line, language, request, reply);
            case "module" -> reply.put("bytes", part(whole(request, "from", 0)));
            case "replay" -> {
                View past = replay(seat, whole(request, "step", 0));
                GamePages.Feed feed = audience.feed(line);
                if (feed == null) {
                    reply.set("change", ProtocolJson.tree(ViewChange.between(game.view(seat), past)));
                } else {
                    reply.set("page", feed.answer(request.fields(), past));
                }
            }
            case "page" -> {
                GamePages.Feed feed = audience.feed(line);
                if (feed == null) {
                    throw new Refusal("this is for those who have joined as a page");
                }
                reply.set("page", feed.answer(request.fields(), game.view(seat)));
            }
            case "hint" -> hints.ask(line, request, language);
            case "orders" -> arranging.describe(calm(seat), reply);
            default -> {
                String once = request.optionalText("once");
                if (once != null && once.length() > LONGEST_KEY) {
                    throw new Refusal("\"once\" has at most " + LONGEST_KEY + " characters");
                } else if (ledger.hasDone(seat, once)) {
                    reply.put("repeated", true);
                } else if (SeatRequests.CHANGING.contains(op)) {
                    arranging.change(op, calm(seat), once, request);
                } else {
                    recorder.record(entry(op, line, once, request));
                }
            }
        }
        game.speak(language);
        ProtocolJson.standing(reply, game);
        return reply.put("at", seat == null ? 0 : game.made(seat));
    }

    private String calm(@Nullable String seat) throws Refusal {
        if (seat == null) {
            throw new Refusal("a spectator can only watch");
        }
        requireCalm(seat);
        return seat;
    }

    private static long whole(ProtocolRequest request, String field, long least) throws Refusal {
        long number = Objects.requireNonNullElse(request.number(field), least);
        if (number < least) {
            throw new Refusal("\"" + field + "\" must be at least " + least);
        }
        return number;
    }

    private void join(HostConnection line, String language, ProtocolRequest request, ObjectNode reply) throws Refusal {
        String name = plain(Objects.requireNonNullElse(request.optionalText("name"), ""), "a name", Chat.LONGEST_NAME);
        reply.put("protocol", PROTOCOL);
        reply.set("module", ProtocolJson.tree(parcel));
        GamePages.Feed feed = request.flag("page") ? feeds.open(line.seat(), language) : null;
        View view = audience.join(line, language, name, feed);
        reply.set(feed == null ? "view" : "page", feed == null ? ProtocolJson.tree(view) : feed.show(view));
        reply.set("presence", ProtocolJson.tree(audience.presence()));
        reply.set("chat", ProtocolJson.tree(ledger.chat()));
        reply.set("undo", ProtocolJson.tree(ledger.undo()));
        reply.set("proposal", ProtocolJson.tree(ledger.proposal()));
    }

    private static String plain(String text, String what, int longest) throws Refusal {
        String plain = Chat.plain(text);
        if (plain.codePointCount(0, plain.length()) > longest) {
            throw new Refusal(what + " has at most " + longest + " characters");
        }
        return plain;
    }

    private byte[] part(long from) throws Refusal {
        try {
            return folder.part(from);
        } catch (IOException e) {
            throw new Refusal("the host cannot read its module");
        }
    }

    /** The past is counted in the steps of the viewer's own log, since the number of decisions may be a secret. */
    private View replay(@Nullable String seat, long step) {
        int low = 0;
        for (int high = game.length(); low < high; ) {
            int middle = (low + high) >>> 1;
            List<View.Line> log = game.at(middle).view(seat).log();
            if ((log.isEmpty() ? 0 : log.get(log.size() - 1).step()) < step) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return game.at(low).view(seat);
    }

    private JournalEntry entry(String op, HostConnection line, @Nullable String once, ProtocolRequest request)
            throws Refusal {
        String seat = line.seat();
        if (op.equals("chat")) {
            return new JournalEntry(seat, once, null, null, null, chat(line, request));
        } else if (seat == null) {
            throw new Refusal("a spectator can only watch");
        } else if (ledger.isDisclosed()) {
            throw new Refusal("the game is over, and its save has been downloaded");
        }
        ProtocolJson.fresh(game, seat, request);
        UndoRequest open = open();
        UndoRequest lapsed = open == null ? null : open.lapsed();
        return switch (op) {
            case "do" -> {
                Decision decision = Decision.parse(seat + " " + request.text("action"));
                if (decision.action().equals(Decision.RESIGN)) {
                    throw new Refusal("resigning is not an action");
                } else if (Decision.isReserved(decision.action())) {
                    throw new Refusal("ending the game is not an action");
                }
                yield new JournalEntry(seat, once, decision, null, lapsed, null).with(outlived(seat));
            }
            case "resign" -> new JournalEntry(seat, once, new Decision(seat, Decision.RESIGN), null, lapsed, null);
            case "undo" -> {
                Optional<String> obstacle = game.whyNoUndo(seat);
                if (obstacle.isPresent()) {
                    throw new Refusal(obstacle.get());
                }
                yield new JournalEntry(seat, once, null, game.length() - 1, lapsed, null);
            }
            default -> {
                UndoRequest undo = op.equals("ask-undo") ? ask(seat, request) : answer(seat, request);
                Integer rewind = undo.state() == UndoRequest.State.AGREED ? before(undo.seat(), undo.count()) : null;
                yield new JournalEntry(seat, once, null, rewind, undo, null);
            }
        };
    }

    /** A seat that plays on has not abandoned the game. */
    private @Nullable Proposal outlived(String seat) {
        Proposal open = ledger.proposal();
        return open != null
                        && open.state() == Proposal.State.OPEN
                        && open.kind() == Proposal.Kind.END
                        && open.waiting().contains(seat)
                ? open.in(Proposal.State.LAPSED)
                : null;
    }

    private Chat chat(HostConnection line, ProtocolRequest request) throws Refusal {
        String text = plain(request.text("text"), "a line of chat", Chat.LONGEST_TEXT);
        if (text.isEmpty()) {
            throw new Refusal("there is nothing to say");
        }
        requireCalm(line.seat());
        return new Chat(
                ledger.nextChat(),
                line.seat(),
                audience.name(line),
                text,
                Instant.now().getEpochSecond());
    }

    private void requireCalm(@Nullable String seat) throws Refusal {
        if (!talk.computeIfAbsent(seat, any -> new RateLimit(MOST_CHAT, 1)).take()) {
            throw new Refusal("that is too much at once; wait a moment");
        }
    }

    private @Nullable UndoRequest open() {
        UndoRequest latest = ledger.undo();
        return latest != null && latest.state() == UndoRequest.State.OPEN ? latest : null;
    }

    private UndoRequest ask(String seat, ProtocolRequest request) throws Refusal {
        int count = (int) Math.min(Integer.MAX_VALUE, whole(request, "count", 1));
        before(seat, count);
        if (open() != null) {
            throw new Refusal("an undo has been asked for already");
        }
        List<String> people = game.module().seats().stream()
                .map(Seat::id)
                .filter(each -> !bots.contains(each)
                        && (each.equals(seat) || !game.emptySeats().contains(each)))
                .toList();
        if (people.size() > 1) {
            requireCalm(seat);
        }
        UndoRequest latest = ledger.undo();
        return new UndoRequest(
                        latest == null ? 1 : latest.number() + 1, seat, count, people, UndoRequest.State.OPEN, null)
                .answered(seat, true);
    }

    private UndoRequest answer(String seat, ProtocolRequest request) throws Refusal {
        UndoRequest open = open();
        Long number = request.number("number");
        if (number == null || !request.has("agree")) {
            throw new Refusal("this request needs \"number\" and \"agree\"");
        } else if (open == null || number != open.number()) {
            throw new Refusal("that undo is no longer asked for");
        }
        UndoRequest answered = open.answered(seat, request.flag("agree"));
        if (answered.equals(open)) {
            throw new Refusal("you have agreed already");
        }
        return answered;
    }

    /** How many decisions came before a seat's last so many. */
    private int before(String seat, int count) throws Refusal {
        List<Decision> decisions = game.decisions();
        int index = decisions.size();
        for (int left = count; left > 0 && index >= 0; ) {
            index--;
            left -= index >= 0 && decisions.get(index).seat().equals(seat) ? 1 : 0;
        }
        if (index < 0 || game.at(index).length() != index) {
            throw new Refusal(count == 1 ? "there is nothing to undo" : "there is not so much to undo");
        }
        return index;
    }
}
