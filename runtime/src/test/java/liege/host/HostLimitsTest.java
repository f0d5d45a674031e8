package liege.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each kind of bad input is refused or disconnected, and the others play on. */
class HostLimitsTest extends TestHosts {
    private void othersPlayOn() throws Exception {
        assertThat(plain("red").act("add").get("ok").asBoolean()).isTrue();
        assertThat(plain("blue").act("add").get("ok").asBoolean()).isTrue();
        assertThat(notices).isEmpty();
    }

    private static byte[] repeated(byte[] frame, int times) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (int i = 0; i < times; i++) {
            all.writeBytes(frame);
        }
        return all.toByteArray();
    }

    private Socket bare() throws IOException {
        URI uri = URI.create(host.spectators());
        Socket socket = closing(new Socket(uri.getHost(), uri.getPort()));
        socket.setSoTimeout(Guest.PATIENCE * 1_000);
        return socket;
    }

    private static boolean isHungUp(Socket socket) throws IOException {
        try {
            return socket.getInputStream().read() < 0;
        } catch (SocketException reset) {
            return true;
        }
    }

    @Test
    void aWrongTokenGetsNoFurtherThanTheHandshake() throws Exception {
        start();
        String right = invitation("red");
        String start = right.substring(0, right.lastIndexOf('/') + 1);
        for (String wrong : List.of(
                start, start + "red", start + "0".repeat(32), right + "0", right.substring(0, right.length() - 1))) {
            assertThat(closing(new Plain(wrong)).status).as(wrong).isEqualTo("404");
        }
        assertThat(right).matches("ws://127\\.0\\.0\\.1:\\d+/[0-9a-f]{32}");
        othersPlayOn();
    }

    @Test
    void aMalformedMessageIsRefusedAndTheConnectionGoesOn() throws Exception {
        start();
        Plain red = plain("red");
        for (String message : List.of(
                "",
                "{",
                "[]",
                "7",
                "{'op': 7}",
                "{'op': 'view'} {}",
                "{'op': 'do'}",
                "[".repeat(50_000),
                "{'op': 'do', 'action': 'add', 'at': 'x'}",
                "{'op': 'module', 'from': -1}",
                "{'op': 'view', 'op': 'do'}")) {
            assertThat(red.refusal(message)).isNotBlank();
        }
        assertThat(red.ask("{'op': 'view'}").get("at").asInt()).isZero();
        othersPlayOn();
    }

    @Test
    void whatIsNotATextOfAFittingSizeEndsTheConnection() throws Exception {
        start();
        Plain fits = plain("red");
        assertThat(fits.ask("{'op': 'legal'}" + " ".repeat(HostConnection.LARGEST_MESSAGE - 15))
                        .get("ok")
                        .asBoolean())
                .isTrue();

        Plain tooLong = plain("red");
        tooLong.send(" ".repeat(HostConnection.LARGEST_MESSAGE + 1));
        assertThat(tooLong.dismissal()).isEqualTo(1009);
        Plain binary = plain("red");
        binary.write(Plain.frame(Plain.BINARY, new byte[3]));
        assertThat(binary.dismissal()).isEqualTo(1003);
        Plain garbled = plain("red");
        garbled.write(Plain.frame(Plain.TEXT, new byte[] {-1, -2}));
        assertThat(garbled.dismissal()).isEqualTo(1007);
        for (int size : List.of(0, 1_000)) {
            Plain endless = plain("red");
            endless.write(Plain.frame(1, new byte[0]));
            endless.write(repeated(Plain.frame(0, new byte[size]), size == 0 ? 2_000 : 400));
            assertThat(endless.dismissal()).isIn(0, 1009);
        }
        othersPlayOn();
    }

    @Test
    void aFloodIsDisconnectedButAClientThatWaitsNeverIs() throws Exception {
        start();
        for (byte[] frame : List.of(
                Plain.frame(Plain.TEXT, "{\"op\": \"view\"}".getBytes(StandardCharsets.UTF_8)),
                Plain.frame(Plain.PING, new byte[0]))) {
            Plain flood = plain("red");
            flood.write(repeated(frame, 5_000));
            assertThat(flood.dismissal()).isIn(0, 1008);
        }
        Plain patient = plain("red");
        for (int i = 0; i < 5 * HostConnection.MOST_EARLY; i++) {
            assertThat(patient.ask("{'op': 'legal'}").get("ok").asBoolean()).isTrue();
        }
        othersPlayOn();
    }

    @Test
    void aClientThatNeverReadsIsDroppedWhileTheOthersPlay() throws Exception {
        start(withPicture(COUNT, "x".repeat(200_000)), HostSettings.LOCAL);
        Plain deaf = plain(null);
        Plain other = plain(null);
        int sent = 0;
        // Spectators share a queue, so waiting for the other's reply keeps this from being a flood.
        for (; sent < HostConnection.MOST_EARLY && deaf.send("{\"op\": \"module\"}"); sent++) {
            other.ask("{'op': 'legal'}");
            if (sent % 10 == 0) {
                othersPlayOn();
            }
        }
        assertThat(sent).isBetween(8, HostConnection.MOST_EARLY - 1);
        assertThat(deaf.dismissal()).isZero();
        othersPlayOn();
    }

    @Test
    void aConnectionThatNeverOpensOrFallsSilentIsDropped() throws Exception {
        start(counting(), dir(), Duration.ofMillis(1), AGES);
        assertThat(isHungUp(bare())).isTrue();
        start(counting(), home.resolve("other"), AGES, Duration.ZERO);
        assertThat(plain("red").dismissal()).isZero();
    }

    @Test
    void anEndlessHandshakeAndACrowdOfUnopenedConnectionsKeepNobodyOut() throws Exception {
        start(counting(), dir(), AGES, AGES);
        Socket endless = bare();
        endless.getOutputStream()
                .write(("GET / HTTP/1.1\r\nA: " + "a".repeat(20_000)).getBytes(StandardCharsets.UTF_8));
        assertThat(new String(endless.getInputStream().readNBytes(12), StandardCharsets.UTF_8))
                .isEqualTo("HTTP/1.1 431");
        for (int i = 0; i < 300; i++) {
            bare();
        }
        othersPlayOn();
    }

    @Test
    void aSeatsOldestConnectionGivesWayAndSpectatorsAreCounted() throws Exception {
        start();
        Guest first = guest("red");
        List<Plain> more = new ArrayList<>();
        while (more.size() < ConnectedViewers.MOST_A_SEAT + ConnectedViewers.MOST_SPECTATORS) {
            more.add(plain(more.size() < ConnectedViewers.MOST_A_SEAT ? "red" : null));
            more.get(more.size() - 1).ask("{'op': 'legal'}");
        }
        first.until(() -> first.link().state() == ConnectionStatus.State.REPLACED);
        assertThat(plain(null).dismissal()).isEqualTo(1013);
        othersPlayOn();
    }
}
