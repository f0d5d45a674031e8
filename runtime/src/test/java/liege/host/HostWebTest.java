package liege.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import liege.engine.View;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a host gives to browsers, with pages that only say what they were given. */
class HostWebTest extends TestHosts {
    private final HttpClient http = HttpClient.newHttpClient();

    private static class Echo implements GamePages {
        @Override
        public WebReply get(HostedModule module, String seat, String path, Map<String, String> query) {
            return path.equals("none")
                    ? null
                    : WebReply.of("text/plain", (seat + " " + path + " " + query).getBytes(StandardCharsets.UTF_8));
        }

        @Override
        public Feed feed(HostedModule module, String seat, String language) {
            return new Feed() {
                @Override
                public JsonNode show(View view) {
                    return ProtocolJson.tree(view.seat() + " " + view.log().size());
                }

                @Override
                public JsonNode answer(JsonNode request, View view) {
                    return show(view);
                }
            };
        }
    }

    @BeforeEach
    void host() throws Exception {
        host = closing(Host.start(counting(), dir(), HostSettings.LOCAL, notices::add, new Echo()));
    }

    private HttpResponse<String> get(String address) throws Exception {
        return http.send(HttpRequest.newBuilder(URI.create(address)).build(), HttpResponse.BodyHandlers.ofString());
    }

    @Test
    void anInvitationIsAlsoItsSeatsPageWhateverAProxyPutsBeforeIt() throws Exception {
        String page = host.pages().get("red");
        assertThat(get(page + "tile/1.png?a=b").body()).isEqualTo("red tile/1.png {a=b}");
        assertThat(get(page.replaceFirst("(:\\d+/)", "$1static/liege/")).body()).isEqualTo("red  {}");
        assertThat(get(Invitation.page(host.spectators())).body()).isEqualTo("null  {}");
        String slashless = page.replaceFirst("/$", "");
        assertThat(URI.create(slashless)
                        .resolve(get(slashless).headers().firstValue("Location").orElseThrow()))
                .hasToString(page);
        host.revoke("red");
        assertThat(get(page).statusCode()).isEqualTo(404);
    }

    @Test
    void onePagesPicturesHoldUpNeitherPlayNorAnotherSeatsPictures() throws Exception {
        CompletableFuture<Boolean> painted = new CompletableFuture<>();
        Semaphore begun = new Semaphore(0);
        host = closing(Host.start(counting(), home.resolve("slow"), HostSettings.LOCAL, notices::add, new Echo() {
            @Override
            public WebReply get(HostedModule module, String seat, String path, Map<String, String> query) {
                if (path.equals("slow")) {
                    begun.release();
                    painted.join();
                }
                return super.get(module, seat, path, query);
            }
        }));
        URI page = URI.create(Invitation.page(host.spectators()));
        List<Socket> waiting = new ArrayList<>();
        try {
            for (int i = 0; i < 100; i++) {
                waiting.add(closing(new Socket(page.getHost(), page.getPort())));
                waiting.get(i)
                        .getOutputStream()
                        .write(("GET " + page.getPath() + "slow HTTP/1.0\r\n\r\n").getBytes(StandardCharsets.US_ASCII));
            }
            assertThat(begun.tryAcquire(Guest.PATIENCE, TimeUnit.SECONDS)).isTrue();
            assertThat(plain("red").act("add").get("ok").asBoolean()).isTrue();
            assertThat(get(page + "api/status").statusCode()).isEqualTo(200);
            assertThat(get(host.pages().get("red") + "tile").body()).isEqualTo("red tile {}");
        } finally {
            painted.complete(true);
        }
        for (Socket each : waiting) {
            assertThat(each.getInputStream()).asString(StandardCharsets.UTF_8).endsWith("null slow {}");
        }
    }

    @Test
    void aBrowserThatHasAFileIsToldSoEveryTime() throws Exception {
        String script =
                URI.create(host.pages().get("red")).resolve("/static/lit.js").toString();
        HttpRequest again = HttpRequest.newBuilder(URI.create(script))
                .version(HttpClient.Version.HTTP_1_1)
                .header(
                        "If-None-Match",
                        get(script).headers().firstValue("ETag").orElseThrow())
                .timeout(Duration.ofSeconds(Guest.PATIENCE))
                .build();
        for (int round = 0; round < 200; round++) {
            assertThat(Stream.generate(() -> http.sendAsync(again, HttpResponse.BodyHandlers.discarding()))
                            .limit(4)
                            .toList())
                    .allMatch(reply -> reply.join().statusCode() == 304);
        }
    }

    @Test
    void everyReplyIsGuardedAndNoErrorQuotesTheToken() throws Exception {
        String page = host.pages().get("red");
        for (String path : List.of("", "none", "?a=%ff", "%2e%2e/x", "../static/../../module-info.class")) {
            HttpResponse<String> reply = get(page + path);
            assertThat(reply.statusCode()).as(path).isIn(path.isEmpty() ? List.of(200) : List.of(400, 404));
            assertThat(reply.headers().firstValue("Referrer-Policy")).contains("no-referrer");
            assertThat(reply.headers().firstValue("Content-Security-Policy").orElseThrow())
                    .startsWith("default-src 'self';")
                    .doesNotContain("unsafe");
            assertThat(reply.body()).doesNotContainPattern(Invitation.TOKEN);
        }
        assertThat(notices).isEmpty();
    }

    @Test
    void aPagesSocketIsFedFromItsOwnViews() throws Exception {
        Plain blue = plain("blue");
        assertThat(blue.refusal("{'op': 'page'}")).contains("joined as a page");
        JsonNode joined = blue.ask("{'op': 'join', 'page': true}");
        assertThat(joined.get("page").asText()).isEqualTo("blue 0");
        assertThat(joined.has("view")).isFalse();
        plain("red").act("add");
        assertThat(blue.ask("{'op': 'page'}").get("page").asText()).isEqualTo("blue 1");
        assertThat(blue.ask("{'op': 'replay', 'step': 0}").get("page").asText()).isEqualTo("blue 0");
        assertThat(blue.events)
                .filteredOn(event -> event.has("page"))
                .extracting(event -> event.get("page").asText())
                .containsExactly("blue 1");
    }
}
