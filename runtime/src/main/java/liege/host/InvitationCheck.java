package liege.host;

import java.io.IOException;
import java.nio.file.Path;

/** Knows which invitations hold at this moment. */
final class InvitationCheck {
    private final Path dir;
    private InvitationTokens tokens;

    InvitationCheck(Path dir, InvitationTokens tokens) {
        this.dir = dir;
        this.tokens = tokens;
    }

    /** If their file cannot be read, those that were read last still hold. */
    synchronized InvitationTokens tokens() {
        try {
            tokens = InvitationTokens.read(dir);
            return tokens;
        } catch (IOException unreadable) {
            return tokens;
        }
    }

    /** Whether a connection's invitation still holds. If not, it is closed. */
    static boolean keeps(HostConnection line, InvitationTokens tokens) {
        boolean holds = tokens.admit(line.pass().token()).isPresent();
        if (!holds) {
            line.dismiss(HostConnection.REVOKED, "this invitation has been revoked");
        }
        return holds;
    }
}
