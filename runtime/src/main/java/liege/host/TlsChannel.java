package liege.host;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLException;
import org.java_websocket.SSLSocketChannel2;

/**
 * The library's TLS, with two changes. A handshake is stepped on when asked, where the library would spin until the
 * client has answered. And any failure is this connection's, where an unchecked one would stop the whole server.
 */
final class TlsChannel extends SSLSocketChannel2 {
    private volatile boolean due;

    private TlsChannel(SocketChannel channel, SSLEngine engine, ExecutorService tasks, SelectionKey key)
            throws IOException {
        super(channel, engine, tasks, key);
    }

    static TlsChannel over(SocketChannel channel, SSLContext context, ExecutorService tasks, SelectionKey key)
            throws IOException {
        SSLEngine engine = context.createSSLEngine();
        engine.setUseClientMode(false);
        return guarded(() -> new TlsChannel(channel, engine, tasks, key));
    }

    /** Whether it has a handshake or a write to go on with, which it then does at its next chance. */
    boolean wake() {
        due = true;
        return super.isNeedWrite();
    }

    @Override
    public boolean isNeedWrite() {
        return outCrypt.hasRemaining() || (due && super.isNeedWrite());
    }

    @Override
    public void writeMore() throws IOException {
        due = false;
        // The library's own would encrypt what is left of its encrypted bytes again.
        write(ByteBuffer.allocate(0));
    }

    @Override
    public int write(ByteBuffer bytes) throws IOException {
        return guarded(() -> super.write(bytes));
    }

    @Override
    public int read(ByteBuffer bytes) throws IOException {
        return guarded(() -> super.read(bytes));
    }

    @Override
    public int readMore(ByteBuffer bytes) throws SSLException {
        return guarded(() -> super.readMore(bytes));
    }

    @Override
    public void close() throws IOException {
        try {
            guarded(() -> {
                super.close();
                return true;
            });
        } finally {
            socketChannel.close();
        }
    }

    private static <T> T guarded(Callable<T> work) throws SSLException {
        try {
            return work.call();
        } catch (Exception | AssertionError e) {
            throw new SSLException(e);
        }
    }
}
