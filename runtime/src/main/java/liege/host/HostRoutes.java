package liege.host;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.MetaData;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpStream;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.websocket.server.ServerWebSocketContainer;
import org.jspecify.annotations.Nullable;

/** Takes each request to its game, a static file or the site. A proxy may leave anything at the start of a path. */
final class HostRoutes extends Handler.Abstract {
    private static final Pattern SOCKET = Pattern.compile("(?<![^/])([^/]*+)/(" + Invitation.TOKEN + ")/?$");
    private static final Pattern STATIC = Pattern.compile("/static/(.*)");
    private static final Pattern NO_PICTURE = Pattern.compile("|seat|api/.*");
    private static final int WORTH_ZIPPING = 1 << 10;

    /** Many clients send a whole body before they read, and would never see its refusal if it were left unread. */
    private static final int MOST_DISCARDED = 32 << 20;

    /** Nothing runs or loads but Liege's own files, and no address is passed on. */
    private static final Map<String, String> GUARDS = Map.of(
            "Content-Security-Policy",
            "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self';"
                    + " frame-ancestors 'none'",
            "Referrer-Policy",
            "no-referrer",
            "X-Content-Type-Options",
            "nosniff",
            "X-Robots-Tag",
            "noindex");

    private final HostedSite site;
    private final ServerWebSocketContainer sockets;
    private final Executor workers;
    private final Threads.Turns pictures;
    private final Consumer<HostConnection> opened;
    private final Consumer<String> notices;

    HostRoutes(
            HostedSite site,
            ServerWebSocketContainer sockets,
            Executor workers,
            Threads.Turns pictures,
            Consumer<HostConnection> opened,
            Consumer<String> notices) {
        this.site = site;
        this.sockets = sockets;
        this.workers = workers;
        this.pictures = pictures;
        this.opened = opened;
        this.notices = notices;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        // A request that takes long to answer is not idle.
        request.addIdleTimeoutListener(timeout -> false);
        threadsFor(request).execute(() -> {
            try {
                if (request.getHeaders().contains(HttpHeader.UPGRADE, "websocket")) {
                    connect(request, response, callback);
                } else {
                    send(answer(request), request, response, afterTheBody(request, callback));
                }
            } catch (IOException | RuntimeException | OutOfMemoryError failure) {
                callback.failed(failure);
            }
        });
        return true;
    }

    /** All that a game's page fetches of its module counts as a picture. */
    private Executor threadsFor(Request request) {
        GamePath path = GamePath.in(request.getHttpURI().getDecodedPath());
        return path == null
                        || path.rest() == null
                        || NO_PICTURE.matcher(path.rest()).matches()
                ? workers
                : task -> pictures.run(path.token(), task);
    }

    private void connect(Request request, Response response, Callback callback) throws IOException {
        try {
            if (!upgrade(request, response, callback)) {
                request.addHttpStreamWrapper(UnknownInvitation::new);
                send(missing(request), request, response, callback);
            }
        } catch (IOException | RuntimeException failure) {
            send(trouble(failure), request, response, callback);
        }
    }

    private static Callback afterTheBody(Request request, Callback callback) {
        return request.getLength() > 0 && request.getLength() <= MOST_DISCARDED
                ? Callback.from(() -> Content.Source.consumeAll(request, callback), callback::failed)
                : callback;
    }

    private WebReply answer(Request request) {
        try {
            WebReply reply = route(read(request));
            return reply == null ? missing(request) : reply;
        } catch (IOException | RuntimeException failure) {
            return trouble(failure);
        }
    }

    private WebReply trouble(Exception failure) {
        if (failure instanceof HttpException malformed) {
            return WebReply.refusal(malformed.getCode(), "this request is malformed");
        }
        notices.accept(
                failure instanceof IOException
                        ? String.valueOf(failure.getMessage())
                        : "something went wrong in Liege: " + failure);
        return WebReply.refusal(503, "the server cannot do this now; its keeper has been told why");
    }

    private static WebReply missing(Request request) throws IOException {
        boolean browsing =
                String.valueOf(request.getHeaders().get(HttpHeader.ACCEPT)).startsWith("text/html");
        WebReply page = browsing ? WebReply.resource("club/missing.html") : null;
        return page == null ? WebReply.refusal(404, "there is nothing at this address") : page.as(404);
    }

    private boolean upgrade(Request request, Response response, Callback callback) throws IOException {
        Matcher path = SOCKET.matcher(request.getHttpURI().getDecodedPath());
        InvitationTokens.Pass pass = path.find() ? admit(path.group(1), path.group(2)) : null;
        if (pass == null) {
            return false;
        }
        HostedGame game = site.game(path.group(1));
        return sockets.upgrade(
                (asked, answer, done) -> new HostConnection(game, pass, opened), request, response, callback);
    }

    private InvitationTokens.@Nullable Pass admit(String id, String token) throws IOException {
        Path folder = site.folder(id);
        return folder == null
                ? null
                : InvitationTokens.read(folder).admit(token).orElse(null);
    }

    private static WebRequest read(Request request) {
        Map<String, String> query = new HashMap<>();
        Request.extractQueryParameters(request).forEach(field -> query.put(field.getName(), field.getValue()));
        String key = Objects.requireNonNullElse(request.getHeaders().get(HttpHeader.AUTHORIZATION), "");
        return new WebRequest(
                request.getMethod().equals("HEAD") ? "GET" : request.getMethod(),
                request.getHttpURI().getDecodedPath(),
                query,
                key.matches("(?i)bearer .*") ? key.substring("bearer ".length()).strip() : "",
                request.getLength(),
                Request.asInputStream(request));
    }

    private @Nullable WebReply route(WebRequest request) throws IOException {
        GamePath path = GamePath.in(request.path());
        boolean gets = request.method().equals("GET");
        if (path == null) {
            Matcher file = STATIC.matcher(request.path());
            WebReply own = gets && file.find() ? WebReply.resource(file.group(1)) : null;
            return own != null ? own : site.answer(request);
        }
        InvitationTokens.Pass pass = admit(path.id(), path.token());
        if (pass == null) {
            return null;
        } else if (path.rest() == null) {
            return WebReply.redirect(path.token() + "/");
        }
        WebReply own = SeatRoutes.answer(site, request, path, pass.seat());
        own = own != null ? own : site.answer(request, path, pass.seat());
        return own != null || !gets ? own : site.game(path.id()).page(pass.seat(), path.rest(), request.query());
    }

    /** Jetty's own page of errors would quote the address. */
    static boolean failed(Request request, Response response, Callback callback) throws IOException {
        int status = response.getStatus();
        send(WebReply.refusal(status, HttpStatus.getMessage(status)), request, response, callback);
        return true;
    }

    private static void send(WebReply reply, Request request, Response response, Callback callback) throws IOException {
        HttpFields.Mutable headers = response.getHeaders();
        GUARDS.forEach(headers::put);
        reply.headers().forEach(headers::put);
        String tag = headers.get(HttpHeader.ETAG);
        if (reply.status() == 200
                && tag != null
                && tag.equals(request.getHeaders().get(HttpHeader.IF_NONE_MATCH))) {
            response.setStatus(304);
            // Left to send the head itself, Jetty now and then loses a reply that another thread has completed.
            response.write(true, ByteBuffer.allocate(0), callback);
            return;
        }
        byte[] body = reply.body();
        if (body.length > WORTH_ZIPPING && reply.type().matches("text/.*|.*(json|javascript|xml).*")) {
            headers.put(HttpHeader.VARY, "Accept-Encoding");
            if (request.getHeaders().contains(HttpHeader.ACCEPT_ENCODING, "gzip")) {
                ByteArrayOutputStream zipped = new ByteArrayOutputStream();
                try (GZIPOutputStream out = new GZIPOutputStream(zipped)) {
                    out.write(body);
                }
                body = zipped.toByteArray();
                headers.put(HttpHeader.CONTENT_ENCODING, "gzip");
            }
        }
        response.setStatus(reply.status());
        headers.put(HttpHeader.CONTENT_TYPE, reply.type());
        response.write(true, ByteBuffer.wrap(body), callback);
    }

    /** Clients tell the host's own 404 from a proxy's by the words of its status line. */
    private static final class UnknownInvitation extends HttpStream.Wrapper {
        UnknownInvitation(HttpStream stream) {
            super(stream);
        }

        @Override
        public void send(
                MetaData.Request request,
                MetaData.@Nullable Response head,
                boolean last,
                ByteBuffer content,
                Callback callback) {
            MetaData.Response worded = head == null
                    ? null
                    : new MetaData.Response(
                            head.getStatus(),
                            ClientConnection.UNKNOWN,
                            head.getHttpVersion(),
                            head.getHttpFields(),
                            head.getContentLength());
            super.send(request, worded, last, content, callback);
        }
    }
}
