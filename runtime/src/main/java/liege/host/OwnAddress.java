package liege.host;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InterfaceAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * One of this machine's IPv4 addresses.
 *
 * @param prefix how many of its bits name the network
 * @param tunnel whether its interface is a VPN's, with no hardware behind it
 */
record OwnAddress(InetAddress address, int prefix, boolean tunnel) {
    /** The address that guests on the same network are most likely to reach. */
    static InetAddress forGuests() throws SocketException {
        List<OwnAddress> all = new ArrayList<>();
        for (NetworkInterface each : Collections.list(NetworkInterface.getNetworkInterfaces())) {
            for (InterfaceAddress own : each.getInterfaceAddresses()) {
                if (own.getAddress() instanceof Inet4Address && each.isUp()) {
                    boolean tunnel = each.isPointToPoint() || each.getHardwareAddress() == null;
                    all.add(new OwnAddress(own.getAddress(), own.getNetworkPrefixLength(), tunnel));
                }
            }
        }
        return forGuests(all);
    }

    /** The order of interfaces means nothing on Windows and macOS, so they are told apart by what they are. */
    static InetAddress forGuests(List<OwnAddress> all) {
        return all.stream()
                .filter(own -> !own.address.isLoopbackAddress() && !own.address.isLinkLocalAddress())
                .min(Comparator.comparing(OwnAddress::isGateway)
                        .thenComparing(OwnAddress::tunnel)
                        .thenComparing(own -> !own.address.isSiteLocalAddress())
                        .thenComparing(OwnAddress::bits, Comparator.reverseOrder()))
                .map(OwnAddress::address)
                .orElse(InetAddress.getLoopbackAddress());
    }

    /** A machine has the first address of the networks that it makes itself, for Docker, WSL or a virtual machine. */
    private boolean isGateway() {
        return bits() % (1L << (Integer.SIZE - prefix)) == 1;
    }

    /** Among private addresses the highest are in 192.168, which home routers hand out. */
    private long bits() {
        return Integer.toUnsignedLong(ByteBuffer.wrap(address.getAddress()).getInt());
    }
}
