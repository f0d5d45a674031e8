package liege.cli;

import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;

/** Where a host or a server tells its notices, and is stopped from. */
record ServerConsole(PrintWriter err) {
    void tell(String notice) {
        err.println("liege: " + notice);
        err.flush();
    }

    /** Has Ctrl+C close it tidily. */
    void closeOnExit(Closeable server) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            try {
                server.close();
            } catch (IOException e) {
                tell(FailureMessages.message(e));
            }
        }));
    }
}
