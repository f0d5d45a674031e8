package liege.host;

import java.io.IOException;
import java.nio.file.Path;

/** Knows which invitations hold at this moment. */
final class Doorman {
    private final Path dir;
    private Tokens tokens;

    Doorman(Path dir, Tokens tokens) {
        this.dir = dir;
        this.tokens = tokens;
    }

    /** If their file cannot be read, those that were read last still hold. */
    synchronized Tokens tokens() {
        try {
            tokens = Tokens.read(dir);
            return tokens;
        } catch (IOException unreadable) {
            return tokens;
        }
    }

    /** Whether a connection's invitation still holds. If not, it is closed. */
    static boolean keeps(Line line, Tokens tokens) {
        boolean holds = tokens.admit(line.pass().token()).isPresent();
        if (!holds) {
            line.dismiss(Line.REVOKED, "this invitation has been revoked");
        }
        return holds;
    }
}
