package liege.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnAddressTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            VirtualBox and WSL   | 192.168.1.34 | 192.168.56.1/24, 172.29.144.1/20, 192.168.1.34/24
            Docker and libvirt   | 10.0.0.7     | 172.17.0.1/16, 192.168.122.1/24, 10.0.0.7/24
            an office's VPN      | 10.0.0.7     | 192.168.200.6/24 tunnel, 10.0.0.7/24
            a VPN with a MAC     | 192.168.0.9  | 10.8.0.6/24, 25.14.3.2/8, 192.168.0.9/24
            a wide network       | 10.0.3.1     | 172.17.0.1/16, 10.0.3.1/16
            a server with Docker | 203.0.113.9  | 172.17.0.1/16, 203.0.113.9/32
            only a VPN           | 100.64.0.5   | 172.17.0.1/16, 100.64.0.5/32 tunnel
            no network           | 127.0.0.1    | 169.254.3.4/16, 127.0.0.1/8 tunnel
            """)
    void anInvitationNamesTheNetworkThatGuestsAreOnInWhateverOrderTheyAreListed(
            String machine, String expected, String interfaces) throws UnknownHostException {
        List<OwnAddress> all = new ArrayList<>();
        for (String each : interfaces.split(", ")) {
            String[] parts = each.split("[/ ]");
            all.add(new OwnAddress(InetAddress.getByName(parts[0]), Integer.parseInt(parts[1]), parts.length > 2));
        }
        for (int turn = 0; turn < all.size(); turn++) {
            Collections.rotate(all, 1);
            assertThat(OwnAddress.forGuests(all).getHostAddress()).as(machine).isEqualTo(expected);
        }
    }
}
