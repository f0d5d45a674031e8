package liege.host;

import java.io.IOException;
import java.net.BindException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.nio.channels.ServerSocketChannel;
import java.util.Locale;
import java.util.function.Consumer;

/** Where a host listens, and how its invitations name that. */
final class Addresses {
    private static final int BACKLOG = 256;

    private Addresses() {}

    /** Without a port of its own it takes the last one again, so that the invitations stay the same. */
    static ServerSocketChannel bind(HostSettings hosting, int lastPort, Consumer<String> notices) throws IOException {
        if (hosting.port() < 0 || hosting.port() > 0xffff) {
            throw new IOException("a port is a number from 0 to 65535");
        }
        InetAddress address;
        try {
            address = InetAddress.getByName(hosting.listen());
        } catch (UnknownHostException e) {
            throw new IOException("cannot listen on \"" + hosting.listen() + "\": that is not an address", e);
        }
        if (hosting.port() == 0 && lastPort != 0) {
            try {
                return bind(address, lastPort);
            } catch (IOException taken) {
                ServerSocketChannel channel = bind(address, 0);
                notices.accept("port " + lastPort + " is taken, so the invitations now have another; send them again");
                return channel;
            }
        }
        return bind(address, hosting.port());
    }

    private static ServerSocketChannel bind(InetAddress address, int port) throws IOException {
        ServerSocketChannel channel = address instanceof Inet4Address
                ? ServerSocketChannel.open(StandardProtocolFamily.INET)
                : ServerSocketChannel.open();
        try {
            return channel.bind(new InetSocketAddress(address, port), BACKLOG);
        } catch (IOException | IllegalArgumentException e) {
            channel.close();
            String cause =
                    e instanceof BindException ? String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT) : e.toString();
            throw new IOException("cannot listen on " + spelt(address) + ":" + port + ": " + cause, e);
        }
    }

    /** What comes before the token in an invitation. */
    static String forGuests(HostSettings hosting, InetSocketAddress bound) throws IOException {
        String url = hosting.url();
        if (url == null) {
            InetAddress address = bound.getAddress();
            return scheme(hosting) + spelt(address.isAnyLocalAddress() ? OwnAddress.forGuests() : address) + ":"
                    + bound.getPort() + "/";
        }
        boolean bare = !url.contains("://");
        String whole = bare
                ? scheme(hosting) + (url.matches("[^\\[]*:.*:.*") ? "[" + url.strip() + "]" : url.strip())
                : url.strip().replaceFirst("(?i)^(http|ws)s:", "wss:").replaceFirst("(?i)^(http|ws):", "ws:");
        try {
            URI uri = new URI(whole.replaceFirst("/+$", ""));
            if (!whole.matches("wss?://[^?#]+") || uri.getHost() == null || uri.getPort() > 0xffff) {
                throw new URISyntaxException(url, "not a host's address");
            }
            return uri.toASCIIString()
                    + (bare && uri.getPort() < 0 && uri.getPath().isEmpty() ? ":" + bound.getPort() : "") + "/";
        } catch (URISyntaxException e) {
            throw new IOException(
                    "\"" + url + "\" is not an address such as example.org or wss://example.org/liege", e);
        }
    }

    /** Likewise, for a guest on this machine. */
    static String forHere(HostSettings hosting, InetSocketAddress bound) {
        InetAddress address = bound.getAddress();
        return scheme(hosting) + (address.isAnyLocalAddress() ? HostSettings.LOOPBACK : spelt(address)) + ":"
                + bound.getPort() + "/";
    }

    private static String scheme(HostSettings hosting) {
        return hosting.tls() == null ? "ws://" : "wss://";
    }

    private static String spelt(InetAddress address) {
        return address instanceof Inet4Address
                ? address.getHostAddress()
                : "[" + address.getHostAddress().replaceFirst("%.*", "") + "]";
    }
}
