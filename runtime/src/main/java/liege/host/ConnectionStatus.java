package liege.host;

/**
 * How a client stands with its host.
 *
 * @param detail the cause in English, or empty. Part of it may be the host's text
 */
public record ConnectionStatus(State state, String detail) {
    /** All but the first two are final. */
    public enum State {
        CONNECTED,
        /** The connection was lost, and the client keeps trying. */
        RECONNECTING,
        /** The first try found no host. */
        UNREACHABLE,
        /** The host does not know this invitation, or has revoked it. */
        REFUSED,
        /** The seat has too many newer connections. */
        REPLACED,
        /** The host's certificate is not vouched for, or is not the invitation's. */
        UNTRUSTED,
        /** The module or a message from the host cannot be used. */
        FAULTY
    }

    public boolean ended() {
        return state != State.CONNECTED && state != State.RECONNECTING;
    }
}
