package liege.web.club;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.cert.CertificateFactory;
import java.util.Base64;
import java.util.Random;
import java.util.stream.Stream;
import liege.Games;
import liege.engine.Game;
import liege.host.HostSettings;
import liege.host.Plain;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;

/** Runs the manual's set-up in nginx, with only its ports and files changed. */
class ProxyTest extends TestClubs {
    private static final Path NGINX = Path.of(System.getProperty("liege.nginx", "/usr/sbin/nginx"));

    private Process run(Object... command) throws IOException {
        return new ProcessBuilder(Stream.of(command).map(String::valueOf).toList())
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(home.resolve("output.txt").toFile())
                .start();
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getByName(HostSettings.LOOPBACK))) {
            return socket.getLocalPort();
        }
    }

    private static boolean listens(int port) {
        try (Socket socket = new Socket(HostSettings.LOOPBACK, port)) {
            return socket.isConnected();
        } catch (IOException notYet) {
            return false;
        }
    }

    @Test
    void aLargeModuleIsPutThereAndPlayedThroughTls() throws Exception {
        assumeTrue(Files.isExecutable(NGINX), "no nginx at " + NGINX + ", nor named by -Dliege.nginx");
        String request = "openssl req -x509 -nodes -days 2 -subj /CN=test -keyout privkey.pem -out fullchain.pem";
        assertThat(run((Object[]) request.split(" ")).waitFor()).isZero();
        int own = freePort();
        serve(ClubSettings.of(HostSettings.LOCAL.listening(HostSettings.LOOPBACK, own), null, null));
        int port = freePort();
        String block = Files.readString(Games.ROOT.resolve("docs/server.md"))
                .replaceFirst("(?s).*```nginx(.*?)```.*", "$1")
                .replace("listen 443", "listen 127.0.0.1:" + port)
                .replace("7400", "" + own)
                .replace("/etc/letsencrypt/live/example.org", home.toString());
        StringBuilder folders = new StringBuilder();
        for (String kind : "client_body proxy fastcgi uwsgi scgi".split(" ")) {
            folders.append(kind).append("_temp_path temp; ");
        }
        Files.writeString(
                home.resolve("nginx.conf"),
                "daemon off; master_process off; pid nginx.pid; events {} http { access_log access.log; " + folders
                        + block + "}");
        Process nginx = run(NGINX, "-p", home, "-c", "nginx.conf", "-e", "error.log");
        closing((AutoCloseable) () -> nginx.destroyForcibly().waitFor());
        until(() -> listens(port) || !nginx.isAlive());
        assertThat(nginx.isAlive())
                .as(Files.readString(home.resolve("output.txt")))
                .isTrue();

        byte[] noise = new byte[2 << 20];
        new Random(1).nextBytes(noise);
        Game game = Games.start(
                RULES,
                "art/big.png",
                Base64.getEncoder().encodeToString(noise),
                "text/rulebook.md",
                "![](art/big.png)");
        ClubClient keeper =
                ClubClient.of("https://127.0.0.1:" + port + "/liege/keeper?pin=" + pin() + "#" + server.key());
        String invitation = keeper.claim(keeper.start(game, HostSettings.LOCAL), "red", "Ana")
                .toString();
        assertThat(invitation).startsWith("wss://127.0.0.1:" + port + "/liege/");
        Plain red = closing(new Plain(invitation));
        assertThat(red.ask("{'op': 'join'}").at("/module/size").asInt()).isGreaterThan(noise.length);
        assertThat(red.act("add").get("at").asInt()).isEqualTo(1);
        assertThat(home.resolve("access.log")).isEmptyFile();
        assertThat(notices).isEmpty();
    }

    private String pin() throws Exception {
        try (InputStream in = Files.newInputStream(home.resolve("fullchain.pem"))) {
            return DigestUtils.sha256Hex(CertificateFactory.getInstance("X.509")
                    .generateCertificate(in)
                    .getPublicKey()
                    .getEncoded());
        }
    }
}
