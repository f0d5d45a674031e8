package liege.host;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.Deque;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import liege.engine.Refusal;
import liege.engine.View;
import liege.load.UserFolders;
import org.jspecify.annotations.Nullable;

/** A client's dealings with its host, through any number of connections, all on one thread. */
final class ClientSession {
    private static final int FIRST_WAIT_MILLIS = 200;
    private static final int LONGEST_WAIT_MILLIS = 10_000;
    private static final int OPENING_SECONDS = 30;

    private interface Step {
        void take() throws IOException;
    }

    private interface Handler {
        void handle(JsonNode reply) throws IOException;
    }

    /** A request, with whether it is meant for the position that it was first sent in. */
    private static final class Errand {
        final ObjectNode request;
        final boolean timely;
        final CompletableFuture<View> outcome = new CompletableFuture<>();

        @Nullable
        View sentAt;

        Errand(ObjectNode request, boolean timely) {
            this.request = request;
            this.timely = timely;
        }
    }

    private final Invitation invitation;
    private final UserFolders home;
    private final ObjectNode greeting;
    private final ClientState mirror;
    private final Client.Listener listener;
    private final ScheduledExecutorService thread = Threads.single("client");
    private final Deque<Errand> errands = new ArrayDeque<>();
    private final Set<Errand> unsettled = ConcurrentHashMap.newKeySet();
    private volatile boolean closed;
    private @Nullable ClientConnection connection;
    private @Nullable Handler awaited;
    private @Nullable ModuleDownload delivery;
    private int tries;
    private int failures;
    private boolean arrived;
    private boolean ready;

    ClientSession(Invitation invitation, UserFolders home, ObjectNode greeting, Client.Listener listener) {
        this.invitation = invitation;
        this.home = home;
        this.greeting = greeting;
        this.listener = listener;
        mirror = new ClientState(listener);
    }

    void start() {
        after(0, this::connect);
    }

    private void after(long millis, Step step) {
        thread.schedule(
                () -> {
                    try {
                        if (!closed) {
                            step.take();
                        }
                    } catch (JacksonException | RuntimeException e) {
                        end(new ConnectionStatus(
                                ConnectionStatus.State.FAULTY, "a message from the host cannot be used: " + e));
                    } catch (IOException e) {
                        end(new ConnectionStatus(ConnectionStatus.State.FAULTY, String.valueOf(e.getMessage())));
                    }
                },
                millis,
                TimeUnit.MILLISECONDS);
    }

    /** What an earlier connection still reports is passed over. */
    private void during(int attempt, long millis, Step step) {
        after(millis, () -> {
            if (attempt == tries) {
                step.take();
            }
        });
    }

    private void connect() {
        int attempt = tries;
        ClientConnection made = new ClientConnection(
                invitation,
                () -> during(attempt, 0, () -> ask(greeting, this::greeted)),
                message -> during(attempt, 0, () -> hear(ProtocolJson.parse(message))),
                link -> during(attempt, 0, () -> lost(link)));
        connection = made;
        made.connect();
        during(attempt, TimeUnit.SECONDS.toMillis(OPENING_SECONDS), () -> {
            if (!made.isOpen()) {
                made.abandon("the host does not answer");
            }
        });
    }

    private void ask(ObjectNode request, Handler handler) {
        awaited = handler;
        Objects.requireNonNull(connection).offer(request.toString());
    }

    private void hear(JsonNode message) throws IOException {
        Handler handler = awaited;
        if (message.has("event")) {
            if (ready) {
                mirror.hear(message);
            }
        } else if (handler != null) {
            awaited = null;
            handler.handle(message);
        }
    }

    private static JsonNode granted(JsonNode reply) throws IOException {
        if (!reply.path("ok").asBoolean()) {
            throw new IOException(
                    "the host refused: " + Chat.plain(reply.path("error").asText()));
        }
        return reply;
    }

    /** Once a module has had to be fetched, it joins again, for the game as it is by then. */
    private void greeted(JsonNode reply) throws IOException {
        if (granted(reply).path("protocol").asInt() != HostedRequests.PROTOCOL) {
            throw new IOException("the host has another release of Liege; update both to the latest");
        }
        HostFolder.Parcel parcel = ProtocolJson.read(reply.path("module"), HostFolder.Parcel.class);
        ModuleDownload coming = delivery == null ? new ModuleDownload(parcel, home) : delivery;
        delivery = coming;
        if (!coming.parcel().equals(parcel)) {
            throw new IOException("the host has changed its module; join again");
        } else if (!coming.isComplete()) {
            fetch(coming);
            return;
        }
        View view = ProtocolJson.read(reply.path("view"), View.class);
        if (!arrived) {
            listener.arrived(coming.open(view.scenario(), view.seat()));
            arrived = true;
        }
        mirror.reset(view, reply);
        ready = true;
        failures = 0;
        listener.link(new ConnectionStatus(ConnectionStatus.State.CONNECTED, ""));
        sendNext();
    }

    private void fetch(ModuleDownload coming) {
        listener.progress(coming.received(), coming.parcel().size());
        if (coming.isComplete()) {
            ask(greeting, this::greeted);
        } else {
            ask(ProtocolJson.object().put("op", "module").put("from", coming.received()), reply -> {
                coming.add(
                        Base64.getDecoder().decode(granted(reply).path("bytes").asText()));
                fetch(coming);
            });
        }
    }

    CompletableFuture<View> change(ObjectNode request, boolean timely) {
        return submit(new Errand(request.put("once", UUID.randomUUID().toString()), timely));
    }

    CompletableFuture<View> read(ObjectNode request) {
        return submit(new Errand(request, false));
    }

    private CompletableFuture<View> submit(Errand errand) {
        unsettled.add(errand);
        if (closed) {
            refuse(errand, Client.OFFLINE);
        } else if (errand.request.toString().getBytes(StandardCharsets.UTF_8).length
                > HostConnection.LARGEST_MESSAGE - 64) {
            refuse(errand, "that is too long to send");
        } else {
            after(0, () -> {
                if (ready) {
                    errands.addLast(errand);
                    sendNext();
                } else {
                    refuse(errand, Client.OFFLINE);
                }
            });
        }
        return errand.outcome;
    }

    private void refuse(Errand errand, String reason) {
        unsettled.remove(errand);
        errand.outcome.completeExceptionally(new Refusal(reason));
    }

    private void sendNext() {
        Errand errand = errands.peekFirst();
        if (errand == null || awaited != null) {
            return;
        }
        View now = mirror.view();
        errand.sentAt = Objects.requireNonNullElse(errand.sentAt, now);
        // No game is at -1, so the host can only say whether it has done this already.
        boolean overtaken = errand.timely && !now.equals(errand.sentAt);
        if (errand.timely) {
            errand.request.put("at", overtaken ? -1 : now.at());
        }
        ask(errand.request, reply -> {
            if (reply.path("ok").asBoolean()) {
                errand.outcome.complete(
                        reply.has("change")
                                ? ProtocolJson.read(reply.path("change"), ViewChange.class)
                                        .applyTo(mirror.view())
                                : mirror.view());
                unsettled.remove(errand);
            } else {
                refuse(
                        errand,
                        overtaken ? Client.OVERTAKEN : reply.path("error").asText());
            }
            errands.removeFirst();
            sendNext();
        });
    }

    private void lost(ConnectionStatus link) {
        tries++;
        awaited = null;
        if (link.ended()) {
            end(link);
        } else if (delivery == null) {
            end(new ConnectionStatus(ConnectionStatus.State.UNREACHABLE, link.detail()));
        } else {
            while (errands.size() > 1) {
                refuse(errands.removeLast(), Client.OFFLINE);
            }
            if (ready) {
                ready = false;
                listener.link(link);
            }
            long wait = Math.min(LONGEST_WAIT_MILLIS, (long) FIRST_WAIT_MILLIS << Math.min(failures++, Byte.SIZE));
            after(ThreadLocalRandom.current().nextLong(wait / 2, wait), this::connect);
        }
    }

    private void end(ConnectionStatus link) {
        if (!closed) {
            close();
            listener.link(link);
        }
    }

    void close() {
        closed = true;
        unsettled.forEach(errand -> refuse(errand, Client.OFFLINE));
        thread.execute(() -> {
            if (delivery != null) {
                delivery.abandon();
            }
            if (connection != null) {
                connection.abandon("closed");
            }
            thread.shutdown();
        });
    }
}
