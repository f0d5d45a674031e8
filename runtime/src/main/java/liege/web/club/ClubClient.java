package liege.web.club;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.HttpsURLConnection;
import liege.check.UsedFiles;
import liege.engine.Game;
import liege.engine.View;
import liege.host.Chat;
import liege.host.HostSettings;
import liege.host.Invitation;
import liege.host.PinnedTrust;
import liege.text.Words;
import liege.yaml.PackedWriter;
import liege.yaml.SafeWrite;
import org.jspecify.annotations.Nullable;

/** Starts games on a server, from the keeper's link or the club's. Each call waits for the server. */
public final class ClubClient {
    /** The status for a save whose large pictures the server lacks. */
    static final int NEEDS_MODULE = 424;

    private static final Words WORDS = Words.of(ClubClient.class);
    private static final Pattern LINK =
            Pattern.compile("(https?://[^\\s?#<>]+/)(keeper|club)(?:\\?pin=([0-9a-f]{64}))?#(\\w+)");
    private static final Pattern JOIN = Pattern.compile("#(" + StoredGames.ID + ")\\.(\\w+)$");
    private static final int LARGEST_REPLY = 4 << 20;
    private static final int CONNECT_MILLIS = 10_000;
    private static final int REPLY_MILLIS = 300_000;

    private final URI root;
    private final boolean keeper;
    private final @Nullable String pin;
    private final String key;

    private static final class NeedsModule extends IOException {
        private static final long serialVersionUID = 1L;

        NeedsModule(String message) {
            super(message);
        }
    }

    private ClubClient(URI root, boolean keeper, @Nullable String pin, String key) {
        this.root = root;
        this.keeper = keeper;
        this.pin = pin;
        this.key = key;
    }

    /** Finds the link in pasted text. */
    public static ClubClient of(String pasted) throws IOException {
        Matcher link = LINK.matcher(pasted);
        try {
            URI root = URI.create(link.find() ? link.group(1) : "");
            if (root.getHost() == null || root.getPort() > 0xffff) {
                throw new IllegalArgumentException("no host");
            }
            return new ClubClient(root, link.group(2).equals("keeper"), link.group(3), link.group(4));
        } catch (IllegalArgumentException e) {
            throw new IOException(WORDS.say("Paste the whole of the keeper's link or of the club's link"), e);
        }
    }

    /**
     * Gives the link from which the new game's seats are claimed. The keeper's link puts the module there as it is here;
     * the club's needs that version to be installed. A game in which nobody has decided is dealt anew by the server.
     */
    public String start(Game game, HostSettings bots) throws IOException {
        ObjectNode order = ClubJson.object()
                .put("strength", bots.strength().name().toLowerCase(Locale.ROOT))
                .put("pace", bots.pace().toMillis())
                .put("hints", bots.hints());
        ObjectNode seated = order.putObject("bots");
        bots.bots().forEach((seat, bot) -> seated.put(seat, bot.id()));
        // A wrong key is told before anything is sent.
        call(keeper ? "api/club?" : "api/modules?", key, null);
        if (!keeper && game.length() > 0) {
            throw new IOException(WORDS.say("Only the keeper's link can put a game that is under way on a server"));
        } else if (keeper && game.length() == 0) {
            install(game);
        }
        View view = game.view(null);
        JsonNode reply = game.length() > 0
                ? resume(game, order)
                : call(
                        "api/games?",
                        key,
                        json(order.put("module", game.module().id())
                                .put("version", game.module().version())
                                .put("scenario", view.scenario())
                                .set("options", ClubJson.tree(view.options()))));
        return Chat.plain(reply.path("join").asText());
    }

    private void install(Game game) throws IOException {
        call("api/modules?", key, new PackedWriter(UsedFiles.of(game.files()))::write);
    }

    /** A save's module may be older than the server's of the same version, so it is sent only if its art is needed. */
    private JsonNode resume(Game game, ObjectNode order) throws IOException {
        String path = "api/saves?with=" + URLEncoder.encode(order.toString(), StandardCharsets.UTF_8) + "&";
        Path save = Files.createTempFile("liege", ".game");
        try {
            game.save(save);
            return call(path, key, out -> Files.copy(save, out));
        } catch (NeedsModule art) {
            install(game);
            return call(path, key, out -> Files.copy(save, out));
        } finally {
            Files.deleteIfExists(save);
        }
    }

    /** Takes a seat of a game that {@link #start} gave the link to. */
    public Invitation claim(String link, String seat, String name) throws IOException {
        Matcher parts = JOIN.matcher(link);
        if (!parts.find()) {
            throw strange();
        }
        JsonNode reply = call(
                "api/games/" + parts.group(1) + "/seats?",
                parts.group(2),
                json(ClubJson.object().put("seat", seat).put("name", Chat.name(name))));
        return Invitation.parse(root + reply.path("path").asText() + (pin == null ? "" : "?pin=" + pin));
    }

    private static SafeWrite.Content json(JsonNode body) {
        return out -> out.write(body.toString().getBytes(StandardCharsets.UTF_8));
    }

    /** No redirect is followed, so that a key goes nowhere else. */
    private JsonNode call(String path, String bearer, SafeWrite.@Nullable Content body) throws IOException {
        HttpURLConnection call = (HttpURLConnection)
                root.resolve(path + "language=" + Locale.getDefault().getLanguage())
                        .toURL()
                        .openConnection();
        if (pin != null && call instanceof HttpsURLConnection secure) {
            secure.setSSLSocketFactory(PinnedTrust.of(pin).getSocketFactory());
            secure.setHostnameVerifier((anyName, pinned) -> pinned.isValid());
        }
        call.setInstanceFollowRedirects(false);
        call.setConnectTimeout(CONNECT_MILLIS);
        call.setReadTimeout(REPLY_MILLIS);
        call.setRequestProperty("Authorization", "Bearer " + bearer);
        try {
            if (body != null) {
                call.setRequestProperty("Content-Type", "application/octet-stream");
                call.setDoOutput(true);
                call.setChunkedStreamingMode(0);
                try (OutputStream out = call.getOutputStream()) {
                    body.writeTo(out);
                }
            }
            return reply(call);
        } finally {
            call.disconnect();
        }
    }

    private JsonNode reply(HttpURLConnection call) throws IOException {
        int status = call.getResponseCode();
        try (InputStream in = status == 200 ? call.getInputStream() : call.getErrorStream()) {
            JsonNode reply = ClubJson.parse(in == null ? new byte[0] : in.readNBytes(LARGEST_REPLY));
            if (status == 200) {
                return reply;
            }
            if (status == NEEDS_MODULE) {
                throw new NeedsModule(reply.path("error").asText());
            }
            throw reply.has("error") ? new IOException(reply.get("error").asText()) : strange();
        } catch (JacksonException e) {
            throw strange();
        }
    }

    private IOException strange() {
        return new IOException(WORDS.say("{0} does not answer as a Liege server does", root.getHost()));
    }
}
