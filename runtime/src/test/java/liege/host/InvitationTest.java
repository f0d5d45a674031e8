package liege.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetSocketAddress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InvitationTest {
    private static final String PLAIN = "wss://example.org:8443/liege/0123456789abcdef0123456789abcdef";
    private static final String PINNED = PLAIN + "?pin=" + "5a".repeat(32);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%",
                " %\r\n",
                "\uFEFF%\u00a0",
                "red   %\n",
                "<%>",
                "“%”",
                "'%'",
                "Join at %.",
                "(%)",
                "%\nabe",
                "[%](%)",
                "%\u200b"
            })
    void anInvitationIsFoundAsPeoplePasteIt(String around) throws IOException {
        for (String invitation : new String[] {PLAIN, PINNED}) {
            assertThat(Invitation.parse(around.replace("%", invitation))).hasToString(invitation);
            assertThat(Invitation.parse(around.replace("%", Invitation.page(invitation))))
                    .hasToString(invitation);
        }
    }

    @Test
    void aMailerMayBreakItAnywhereAfterTheScheme() throws IOException {
        for (int at = "wss://e".length(); at < PINNED.length(); at++) {
            assertThat(Invitation.parse("> " + PINNED.substring(0, at) + "\r\n> " + PINNED.substring(at)))
                    .hasToString(PINNED);
        }
    }

    @Test
    void whatIsNotOneWholeInvitationIsRefused() {
        assertThatThrownBy(() -> Invitation.parse("https://example.org")).hasMessageContaining("starts with ws://");
        assertThatThrownBy(() -> Invitation.parse(PLAIN.substring(0, 50))).hasMessageContaining("cut short");
        assertThatThrownBy(() -> Invitation.parse("https://example.org/01ab")).hasMessageContaining("cut short");
        assertThatThrownBy(() -> Invitation.parse("https://example.org/join#01ab.cd"))
                .hasMessageContaining("take a seat");
        assertThatThrownBy(() -> Invitation.parse(PINNED.substring(0, 90))).hasMessageContaining("cut short");
        assertThatThrownBy(() -> Invitation.parse(PLAIN.replace("8443", "99999")))
                .hasMessageContaining("mistyped");
        assertThatThrownBy(() -> Invitation.parse(PLAIN + "\n" + PLAIN.replace('0', '1')))
                .hasMessageContaining("several");
    }

    @ParameterizedTest
    @CsvSource({
        "example.org,ws://example.org:4000/",
        "' example.org:80 ',ws://example.org:80/",
        "2001:db8::1,ws://[2001:db8::1]:4000/",
        "https://example.org/liege/,wss://example.org/liege/",
        "WSS://example.org,wss://example.org/"
    })
    void thePublicAddressStartsTheInvitations(String url, String start) throws IOException {
        assertThat(Addresses.forGuests(
                        HostSettings.LOCAL.reachedAt(url), new InetSocketAddress(HostSettings.LOOPBACK, 4000)))
                .isEqualTo(start);
    }
}
