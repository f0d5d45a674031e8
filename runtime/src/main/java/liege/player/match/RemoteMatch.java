package liege.player.match;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.SwingUtilities;
import liege.engine.View;
import liege.host.Chat;
import liege.host.Client;
import liege.host.ConnectionStatus;
import liege.host.Invitation;
import liege.host.Presence;
import liege.host.UndoRequest;
import liege.load.UserFolders;
import liege.seat.BotHint;
import liege.seat.DisplayNames;
import liege.text.Words;
import org.jspecify.annotations.Nullable;

/** One seat of a hosted game, or a spectator's place, with the latest of all that the host has said. It lives on the event thread. */
public final class RemoteMatch implements Match {
    public static final int MOST_CHAT_LINES = 500;

    private static final Words WORDS = Words.of(RemoteMatch.class);

    private final Invitation invitation;
    private final UserFolders home;
    private final NavigableMap<Integer, Chat> chat = new TreeMap<>();
    private String name;
    private String language;
    private @Nullable Client client;
    private @Nullable Ear ear;
    private @Nullable Listener listener;
    private Runnable watcher = () -> {};
    private Consumer<String> undoBarred = reason -> {};
    private Client.@Nullable Arrival arrival;
    private @Nullable View view;
    private @Nullable UndoRequest request;
    private @Nullable ConnectionStatus link;
    private Presence presence = new Presence(List.of(), 0, false);
    private int percent = -1;
    private boolean replaying;
    private @Nullable Runnable nextReplay;
    private @Nullable Consumer<BotHint> advised;

    public RemoteMatch(Invitation invitation, UserFolders home, String name, String language) {
        this.invitation = invitation;
        this.home = home;
        this.name = name;
        this.language = language;
    }

    /** Joins, in place of any earlier connection. */
    public void connect() {
        close();
        link = null;
        request = null;
        ear = new Ear();
        client = Client.join(invitation, home, name, language, ear);
        watcher.run();
    }

    public void rename(String now) {
        name = now;
        connect();
    }

    /** Runs something whenever the host has said anything, in place of what was run before. */
    public void watch(Runnable now) {
        watcher = now;
    }

    /** Is told the reason when an undo would need the others' consent. */
    public void whenUndoIsBarred(Consumer<String> now) {
        undoBarred = now;
    }

    public Invitation invitation() {
        return invitation;
    }

    public String name() {
        return name;
    }

    public Optional<Client.Arrival> arrival() {
        return Optional.ofNullable(arrival);
    }

    public Optional<View> view() {
        return Optional.ofNullable(view);
    }

    /** Empty until the first try has an outcome. */
    public Optional<ConnectionStatus> link() {
        return Optional.ofNullable(link);
    }

    public Optional<UndoRequest> request() {
        return Optional.ofNullable(request);
    }

    public Presence presence() {
        return presence;
    }

    public List<Chat> chat() {
        return List.copyOf(chat.values());
    }

    /** How much of the module has arrived; negative unless it is being fetched. */
    public int percent() {
        return percent;
    }

    @Override
    public List<String> people() {
        return arrival().map(Client.Arrival::seat).stream().toList();
    }

    /** The host says who is a bot, and may change it, so the company's panel shows that. */
    @Override
    public boolean isBot(String seat) {
        return false;
    }

    @Override
    public void start(String wanted, Listener now) {
        boolean changed = listener != null && !wanted.equals(language);
        listener = now;
        language = wanted;
        publish();
        if (changed) {
            connect();
        }
    }

    @Override
    public void act(String seat, String action) {
        ask(host -> host.act(action), this::refused);
    }

    @Override
    public void resign(String seat) {
        ask(Client::resign, this::refused);
    }

    @Override
    public void undo(MatchState.Undo undo, boolean consent) {
        ask(Client::undo, reason -> {
            if (reason.equals(Client.OFFLINE) || reason.equals(Client.OVERTAKEN)) {
                refused(reason);
            } else {
                undoBarred.accept(reason);
            }
        });
    }

    /** Makes a request, and hands the reason for any refusal to the event thread. */
    public void ask(Function<Client, CompletableFuture<View>> question, Consumer<String> refused) {
        ask(question, answer -> {}, refused);
    }

    private void ask(
            Function<Client, CompletableFuture<View>> question, Consumer<View> done, Consumer<String> refused) {
        question.apply(Objects.requireNonNull(client))
                .whenCompleteAsync(
                        (answer, failure) -> {
                            if (failure == null) {
                                done.accept(answer);
                            } else {
                                refused.accept(String.valueOf(failure.getMessage()));
                            }
                        },
                        SwingUtilities::invokeLater);
    }

    public void refused(String reason) {
        if (listener != null) {
            listener.refused(
                    switch (reason) {
                        case Client.OFFLINE -> WORDS.say("There is no connection to the host.");
                        case Client.OVERTAKEN -> WORDS.say("The connection was lost, and the game has moved on.");
                        default -> reason;
                    });
        }
    }

    @Override
    public void replay(int step, @Nullable String seat, Consumer<View> then) {
        nextReplay = () -> ask(host -> host.replay(step), then.andThen(past -> replayNext()), reason -> {
            refused(reason);
            replayNext();
        });
        if (!replaying) {
            replayNext();
        }
    }

    private void replayNext() {
        Runnable next = nextReplay;
        nextReplay = null;
        replaying = next != null;
        if (next != null) {
            next.run();
        }
    }

    @Override
    public boolean advises() {
        return presence.hints();
    }

    @Override
    public void advise(String seat, DisplayNames names, Consumer<BotHint> then) {
        advised = then;
        ask(host -> host.hint(names.locale().getLanguage()), this::unadvised);
    }

    private void unadvised(String reason) {
        if (advised != null) {
            advised = null;
            refused(reason);
        }
    }

    @Override
    public void close() {
        ear = null;
        if (client != null) {
            client.close();
        }
    }

    /** The host counts a replay by the steps of this seat's log, since the number of decisions could tell a secret. */
    private void publish() {
        View now = view;
        if (now != null && listener != null) {
            String seat = now.seat();
            listener.changed(new MatchState(
                    seat == null ? Map.of() : Map.of(seat, now),
                    Map.of(),
                    now,
                    now.log().isEmpty()
                            ? 0
                            : now.log().get(now.log().size() - 1).step(),
                    seat == null || now.at() == 0 ? null : new MatchState.Undo(seat, now.at() - 1, null)));
        }
    }

    /** Hears one client, for as long as that is the one in use. */
    private final class Ear implements Client.Listener {
        private void later(Runnable change) {
            SwingUtilities.invokeLater(() -> {
                if (equals(ear)) {
                    change.run();
                    watcher.run();
                }
            });
        }

        @Override
        public void progress(long bytes, long total) {
            later(() -> percent = (int) (100 * bytes / total));
        }

        @Override
        public void arrived(Client.Arrival now) {
            later(() -> arrival = now);
        }

        @Override
        public void view(View now) {
            later(() -> {
                view = now;
                advised = null;
                publish();
            });
        }

        @Override
        public void presence(Presence now) {
            later(() -> {
                boolean advises = advises();
                presence = now;
                if (advises != advises()) {
                    publish();
                }
            });
        }

        @Override
        public void hint(BotHint hint) {
            later(() -> {
                Optional.ofNullable(advised).ifPresent(then -> then.accept(hint));
                advised = null;
            });
        }

        @Override
        public void noHint(String reason) {
            later(() -> unadvised(reason));
        }

        @Override
        public void chat(Chat line) {
            later(() -> {
                chat.put(line.number(), line);
                if (chat.size() > MOST_CHAT_LINES) {
                    chat.pollFirstEntry();
                }
            });
        }

        @Override
        public void undo(UndoRequest now) {
            later(() -> request = now);
        }

        @Override
        public void link(ConnectionStatus now) {
            later(() -> {
                link = now;
                unadvised(Client.OFFLINE);
            });
        }
    }
}
