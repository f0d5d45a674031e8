package liege.host;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** A WebSocket client on a bare socket. It keeps every byte that it reads, reads only when told, and can misbehave. */
public final class Plain implements AutoCloseable {
    static final int TEXT = 0x81;
    static final int BINARY = 0x82;
    static final int PING = 0x89;

    private static final int CLOSE = 0x88;

    final Socket socket;
    final ByteArrayOutputStream received = new ByteArrayOutputStream();
    final List<JsonNode> events = new ArrayList<>();
    public final String status;
    int closeCode;

    private final DataInputStream in;

    public Plain(String invitation) throws IOException {
        URI uri = URI.create(invitation);
        socket = uri.getScheme().equals("wss")
                ? PinnedTrust.of(Invitation.parse(invitation).pin())
                        .getSocketFactory()
                        .createSocket()
                : new Socket();
        socket.setReceiveBufferSize(64 << 10);
        socket.connect(new InetSocketAddress(uri.getHost(), uri.getPort()));
        socket.setSoTimeout(Guest.PATIENCE * 1_000);
        socket.setTcpNoDelay(true);
        in = new DataInputStream(new BufferedInputStream(new FilterInputStream(socket.getInputStream()) {
            @Override
            public int read(byte[] bytes, int from, int most) throws IOException {
                int count = super.read(bytes, from, most);
                received.write(bytes, from, Math.max(0, count));
                return count;
            }
        }));
        socket.getOutputStream()
                .write(("GET " + uri.getPath()
                                + " HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                                + "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n")
                        .getBytes(StandardCharsets.US_ASCII));
        StringBuilder head = new StringBuilder();
        while (!head.toString().endsWith("\r\n\r\n")) {
            head.append((char) in.readUnsignedByte());
        }
        status = head.toString().split(" ")[1];
    }

    /** Drops what it has kept so far. */
    public void forget() {
        received.reset();
        events.clear();
    }

    /** With a mask of zeros. */
    static byte[] frame(int first, byte[] payload) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.write(first);
        if (payload.length < 126) {
            out.write(0x80 | payload.length);
        } else if (payload.length <= 0xffff) {
            out.write(0x80 | 126);
            out.writeShort(payload.length);
        } else {
            out.write(0x80 | 127);
            out.writeLong(payload.length);
        }
        out.writeInt(0);
        out.write(payload);
        return bytes.toByteArray();
    }

    /** Says whether it went; the host may have hung up. */
    boolean write(byte[] bytes) throws IOException {
        try {
            socket.getOutputStream().write(bytes);
            return true;
        } catch (SocketException e) {
            return false;
        }
    }

    public boolean send(String message) throws IOException {
        return write(frame(TEXT, message.getBytes(StandardCharsets.UTF_8)));
    }

    /** The request is written with single quotes. */
    public JsonNode ask(String request) throws IOException {
        send(request.replace('\'', '"'));
        return reply();
    }

    public JsonNode act(String action) throws IOException {
        send(ProtocolJson.object().put("op", "do").put("action", action).toString());
        return reply();
    }

    public String refusal(String request) throws IOException {
        JsonNode reply = ask(request);
        if (reply.get("ok").asBoolean()) {
            throw new AssertionError(request + " was not refused");
        }
        return reply.get("error").asText();
    }

    public JsonNode reply() throws IOException {
        while (true) {
            JsonNode message = next();
            if (message.has("ok") == message.has("event")) {
                throw new AssertionError("neither a reply nor an event: " + message);
            } else if (message.has("ok")) {
                return message;
            }
            events.add(message);
        }
    }

    /** The host's pings would otherwise keep a wait going for ever. */
    JsonNode next() throws IOException {
        for (long start = System.nanoTime(); System.nanoTime() - start < Guest.PATIENCE * 1_000_000_000L; ) {
            int first = in.readUnsignedByte();
            int length = in.readUnsignedByte();
            byte[] payload =
                    new byte[length < 126 ? length : length == 126 ? in.readUnsignedShort() : (int) in.readLong()];
            in.readFully(payload);
            if (first == TEXT) {
                return ProtocolJson.parse(new String(payload, StandardCharsets.UTF_8));
            } else if (first == CLOSE) {
                closeCode = (payload[0] & 0xff) << 8 | payload[1] & 0xff;
                throw new EOFException("closed with " + closeCode);
            }
        }
        throw new AssertionError("the host has nothing to say");
    }

    /** Reads until the host hangs up, and gives its closing code, or 0 if none came. */
    public int dismissal() throws IOException {
        try {
            while (true) {
                next();
            }
        } catch (EOFException | SocketException e) {
            return closeCode;
        }
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
