package liege.web.club;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.icegreen.greenmail.util.GreenMail;
import com.sun.net.httpserver.HttpServer;
import jakarta.mail.internet.MimeMessage;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import liege.Games;
import liege.host.HostSettings;
import liege.host.Plain;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Mail goes to GreenMail, and webhooks to a server of the test's own, both on loopback. */
class TurnNotesTest extends TestClubs {
    private GreenMail postbox;
    private final BlockingQueue<JsonNode> posts = new LinkedBlockingQueue<>();
    private Smtp smtp;
    private JsonNode game;

    @BeforeEach
    void startWithMail() throws Exception {
        postbox = postbox();
        smtp = smtp(postbox);
        serve(smtp, Duration.ofHours(1));
        install(RULES, "module.yaml", Games.MANIFEST.replace("title: Test", "title: \"<b>Test\\r\\nBcc: @here\""));
        game = start();
    }

    private Reply subscribe(String address) throws Exception {
        return call("POST", page(game, "blue") + "api/mail?language=es", null, "{'address': '" + address + "'}");
    }

    private MimeMessage mail(int number) throws Exception {
        until(() -> postbox.getReceivedMessages().length >= number);
        return postbox.getReceivedMessages()[number - 1];
    }

    private void confirm() throws Exception {
        String key = mail(1).getContent().toString().replaceFirst("(?s).*mail#\\w+\\.(\\w+)\\.confirm.*", "$1");
        call("POST", api(game) + "/confirm", key, "").json();
    }

    private void hook(int status) throws Exception {
        HttpServer chat = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        chat.createContext("/", exchange -> {
            posts.add(ClubJson.parse(exchange.getRequestBody().readAllBytes()));
            exchange.getResponseHeaders().add("Location", "/elsewhere");
            exchange.sendResponseHeaders(status, -1);
            exchange.close();
        });
        chat.start();
        closing((AutoCloseable) () -> chat.stop(0));
        String url = "http://127.0.0.1:" + chat.getAddress().getPort() + "/hushed";
        call("POST", api(game) + "/webhook", server.key(), "{'url': '" + url + "'}")
                .json();
    }

    /** A turn's mail goes before its webhook, so this also tells that no mail is still to come. */
    private JsonNode announced(String seat) throws Exception {
        JsonNode post;
        do {
            post = posts.poll(1, TimeUnit.MINUTES);
        } while (!post.get("text").asText().contains("for " + seat));
        return post;
    }

    private void round(Plain red, Plain blue) throws Exception {
        red.act("add");
        announced("Blue");
        blue.act("allow");
    }

    @Test
    void notesComeOnlyBetweenConfirmingAndStopping() throws Exception {
        hook(204);
        Plain red = seat(game, "red");
        Plain blue = seat(game, "blue");
        assertThat(subscribe("ana@example.org").json().get("confirmed").asBoolean())
                .isFalse();
        assertThat(mail(1).getContent().toString()).doesNotContainPattern("[0-9a-f]{32}");
        round(red, blue);
        assertThat(postbox.getReceivedMessages()).hasSize(1);

        confirm();
        round(red, blue);
        MimeMessage note = mail(2);
        assertThat(note.getSubject()).isEqualTo("Te toca en <b>Test Bcc: @here");
        assertThat(note.getContentType()).startsWith("text/plain");
        assertThat(note.getAllRecipients()).singleElement().hasToString("ana@example.org");
        assertThat(note.getContent().toString()).contains(page(game, "blue"));

        String stop = note.getHeader("List-Unsubscribe")[0].replaceAll("[<>\\s]", "");
        call("POST", stop, null, "List-Unsubscribe=One-Click").json();
        round(red, blue);
        assertThat(postbox.getReceivedMessages()).hasSize(2);
        assertThat(dir().resolve("server.json")).content().doesNotContain("sesame");
        assertThat(notices).isEmpty();
    }

    @Test
    void aNoteThatWasDueAtAStopGoesOutAfterItAndOnlyOnce() throws Exception {
        subscribe("ana@example.org");
        confirm();
        server.close();
        serve(ClubSettings.of(HostSettings.LOCAL, smtp, null));
        seat(game, "red").act("add");
        server.close();
        assertThat(postbox.getReceivedMessages()).hasSize(1);

        serve(smtp, Duration.ofHours(1));
        mail(2);
        until(() -> Files.readString(dir().resolve("games/" + game.get("id").asText() + "/club.json"))
                .contains("mail blue"));
        hook(204);
        server.close();
        serve(smtp, Duration.ofHours(1));
        announced("Blue");
        assertThat(postbox.getReceivedMessages()).hasSize(2);
    }

    @Test
    void confirmationsGoToOnePlainAddressAndOnlySoOften() throws Exception {
        for (String address : List.of(
                "ana", "a@example.org, b@example.org", "Ana <a@example.org>", "a@example.org\\nBcc: b@example.org")) {
            assertThat(subscribe(address).refusal()).isEqualTo("400 eso no es una dirección de correo");
        }
        for (int sent = 0; sent < TurnMail.MOST_CONFIRMATIONS; sent++) {
            subscribe("ana" + sent + "@example.org").json();
        }
        assertThat(subscribe("eva@example.org").status()).isEqualTo(429);
        assertThat(postbox.getReceivedMessages()).hasSize(TurnMail.MOST_CONFIRMATIONS);
        assertThat(get(page(game, "red") + "api/mail", null).json()).hasToString("{\"offered\":true}");
        assertThatThrownBy(() -> Smtp.of("smtp://me:sesame@127.0.0.1", "a@example.org", ""))
                .hasMessageContaining("goes in a file");
    }

    @Test
    void aWrongPasswordIsToldToTheKeeperAndLeavesNoWishBehind() throws Exception {
        server.close();
        serve(new Smtp(smtp.server(), smtp.from(), "barley"), Duration.ofHours(1));
        assertThat(subscribe("ana@example.org").status()).isEqualTo(503);
        assertThat(notices)
                .singleElement()
                .asString()
                .startsWith("mail cannot be sent")
                .doesNotContain("barley");
        assertThat(get(page(game, "blue") + "api/mail", null).json().has("address"))
                .isFalse();
    }

    @Test
    void aWebhookGetsNamesAsTextAndIsNotFollowedElsewhere() throws Exception {
        call("POST", api(game) + "/seats", keyOf(game.get("join").asText()), "{'seat': 'blue', 'name': '<!all> *x*'}");
        assertThat(call("POST", api(game) + "/webhook", server.key(), "{'url': 'hooks'}")
                        .status())
                .isEqualTo(400);
        hook(307);
        seat(game, "red").act("add");
        JsonNode post = announced("Blue");
        assertThat(post.get("text").asText())
                .isEqualTo("&lt;b&gt;Test Bcc: @here is waiting for Blue (&lt;!all&gt; *x*).");
        assertThat(post.get("content").asText())
                .isEqualTo("\\<b\\>Test Bcc\\: \\@here is waiting for Blue (\\<!all\\> \\*x\\*).");
        assertThat(post.get("allowed_mentions")).hasToString("{\"parse\":[]}");
        until(() -> !notices.isEmpty());
        assertThat(notices.get(0)).endsWith("the webhook at 127.0.0.1 failed: HTTP 307");
        assertThat(get("api/games", server.key()).json().toString()).doesNotContain("hushed");
    }
}
