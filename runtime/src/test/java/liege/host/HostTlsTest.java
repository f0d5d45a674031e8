package liege.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The certificates are made by OpenSSL, as users' are. */
class HostTlsTest extends TestHosts {
    @TempDir
    static Path files;

    private static void openssl(String arguments) throws InterruptedException {
        try {
            Process process = new ProcessBuilder(("openssl " + arguments).split(" "))
                    .directory(files.toFile())
                    .redirectErrorStream(true)
                    .start();
            String said = new String(process.getInputStream().readAllBytes());
            assertThat(process.waitFor()).as(said).isZero();
        } catch (IOException e) {
            abort("OpenSSL is not installed");
        }
    }

    @BeforeAll
    static void makeCertificates() throws Exception {
        String request = "req -x509 -nodes -days 2 -subj /CN=";
        String curve = " -newkey ec -pkeyopt ec_paramgen_curve:prime256v1";
        openssl(request + "ec -keyout ec.key -out ec.pem" + curve);
        openssl(request + "rsa -keyout rsa.key -out rsa.pem -newkey rsa:2048");
        openssl(request + "issued -keyout issued.key -out issued.pem -CA ec.pem -CAkey ec.key" + curve);
        openssl("pkey -in ec.key -traditional -out ec-old.key");
        openssl("pkey -in rsa.key -traditional -out rsa-old.key");
        openssl("pkcs8 -topk8 -in ec.key -passout pass:sesame -out locked.key");
        openssl("pkcs12 -export -in ec.pem -inkey ec.key -passout pass:sesame -out locked.p12");
        openssl("pkcs12 -export -in rsa.pem -inkey rsa.key -passout pass: -out open.pfx");
        String both = Files.readString(files.resolve("ec.key")) + Files.readString(files.resolve("ec.pem"));
        Files.writeString(files.resolve("both.pem"), "\uFEFFBag Attributes\r\n" + both.replace("\n", "\r\n"));
        Files.writeString(files.resolve("notes.txt"), "Buy milk");
    }

    private static HostSettings with(String certificate, String key, String password) {
        return HostSettings.LOCAL.secured(
                new Tls(files.resolve(certificate), key == null ? null : files.resolve(key), password));
    }

    @ParameterizedTest
    @CsvSource({
        "ec.pem,ec.key,''",
        "ec.pem,ec-old.key,''",
        "rsa.pem,rsa-old.key,''",
        "ec.pem,locked.key,sesame",
        "both.pem,,''",
        "locked.p12,,sesame",
        "open.pfx,,''"
    })
    void aCertificateInAnyUsualFormServes(String certificate, String key, String password) throws Exception {
        start(counting(), with(certificate, key, password));
        assertThat(invitation("red")).matches("wss://127.0.0.1:\\d+/\\w{32}\\?pin=\\w{64}");
        assertThat(Guest.done(guest("red").client.act("add")).at()).isEqualTo(1);
        assertThat(dir().resolve(HostedDescription.FILE)).content().doesNotContain("sesame");
    }

    @ParameterizedTest
    @CsvSource({
        "ec.pem,,'',ec.pem holds no private key",
        "ec.pem,issued.key,'',issued.key does not hold the key",
        "ec.pem,rsa-old.key,'',rsa-old.key does not hold the key",
        "ec.key,ec.pem,'',ec.key holds no certificate",
        "ec.pem,locked.key,'',locked.key needs its password",
        "locked.p12,,barley,locked.p12 has another password",
        "locked.p12,,'sesame ',ends with a space",
        "ec.pem,locked.key,sésame,one in plain ASCII",
        "notes.txt,,'',notes.txt is neither a PEM nor a PKCS12 file",
        "gone.pem,,'',there is no file"
    })
    void aCertificateThatCannotServeIsRefusedBeforeAnythingIsWritten(
            String certificate, String key, String password, String error) {
        assertThatThrownBy(() -> start(counting(), with(certificate, key, password)))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(error);
        assertThat(dir()).doesNotExist();
    }

    @Test
    void aClientTrustsOnlyAnAuthorityOrTheInvitationsPin() throws Exception {
        start(counting(), with("issued.pem", "issued.key", ""));
        assertThat(invitation("red")).doesNotContain("pin");
        for (String pin : new String[] {"", "?pin=" + "0".repeat(64)}) {
            assertThat(closing(new Guest(invitation("red") + pin, home)).link().state())
                    .isEqualTo(ConnectionStatus.State.UNTRUSTED);
        }
        assertThat(closing(new Guest(host.local("red").toString(), home)).link().state())
                .isEqualTo(ConnectionStatus.State.CONNECTED);
    }

    @Test
    void aLargeModuleArrivesOverASlowLinkWhileOthersTalkNonsense() throws Exception {
        Random random = new Random(1);
        byte[] noise = new byte[600_000];
        random.nextBytes(noise);
        start(withPicture("", Base64.getEncoder().encodeToString(noise)), with("ec.pem", "ec.key", ""));
        URI uri = URI.create(invitation("red"));
        for (int size : new int[] {0, 3, 5, 40, 9_000}) {
            byte[] nonsense = new byte[size];
            random.nextBytes(nonsense);
            System.arraycopy(new byte[] {22, 3, 1, 0, 35}, 0, nonsense, 0, Math.min(5, size));
            closing(new Socket(uri.getHost(), uri.getPort())).getOutputStream().write(nonsense);
        }
        assertThat(guest("red").fetched).isGreaterThan(800_000);

        // Replies that are not read yet fill the socket, and every one must still come whole.
        Plain slow = plain("blue");
        Plain other = plain("blue");
        for (int round = 0; round < 3; round++) {
            for (int request = 0; request < 7; request++) {
                slow.send("{\"op\": \"module\"}" + " ".repeat(40_000));
                other.ask("{'op': 'legal'}");
            }
            for (int reply = 0; reply < 7; reply++) {
                assertThat(slow.reply().get("bytes").binaryValue()).hasSize(192 << 10);
            }
        }
    }
}
