package liege.engine;

import java.util.Optional;
import liege.model.Problem;
import liege.rules.type.RuleFault;
import org.jspecify.annotations.Nullable;

/** Something was asked of a game that it does not allow. Nothing has changed, and the message is the reason. */
public final class Refusal extends Exception {
    private static final long serialVersionUID = 1L;

    private final String reason;
    private final transient @Nullable Problem fault;

    public Refusal(String reason) {
        super(reason);
        this.reason = reason;
        this.fault = null;
    }

    Refusal(RuleFault cause) {
        super(cause.problem().toString());
        reason = cause.problem().toString();
        fault = cause.problem();
    }

    public String reason() {
        return reason;
    }

    /** The rule that failed, if the fault is the module's and not the player's. */
    public Optional<Problem> fault() {
        return Optional.ofNullable(fault);
    }
}
