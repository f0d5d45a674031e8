package liege.rules.check;

import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import liege.model.Problem;

/**
 * Warns of a local that is worked out from a secret and kept across a decision. Dealing the secrets anew for a bot
 * cannot reach such a local, so the bot's imagined game would still hold the truth.
 */
final class SecretLocals {
    private final Set<Object> tainted = Collections.newSetFromMap(new IdentityHashMap<>());

    private SecretLocals() {}

    static void check(List<Routine> routines, List<Problem> problems) {
        SecretLocals secrets = new SecretLocals();
        int before;
        do {
            before = secrets.tainted.size();
            routines.forEach(secrets::spread);
        } while (secrets.tainted.size() != before);
        for (Routine routine : routines) {
            BitSet kept = new BitSet();
            routine.kept.values().forEach(kept::or);
            for (Local local : routine.locals(kept)) {
                if (secrets.tainted.contains(local) && !local.name.isEmpty()) {
                    problems.add(Problem.warning(
                            local.at,
                            "\"" + local.name + "\" comes from a secret and is kept across a \"choose\", "
                                    + "where a bot could make use of it; work it out again afterwards, keep it in a \"var\" that is "
                                    + "seen by its owner, or wrap it in public() if everybody knows it"));
                }
            }
        }
    }

    private void spread(Routine routine) {
        for (Object node : CodeWalk.find(routine.body, Object.class)) {
            if (node instanceof Step.Set set && secret(set.value())) {
                tainted.add(set.local());
            } else if (node instanceof Step.Return back && secret(CodeWalk.parts(back))) {
                tainted.add(routine);
            } else if (node instanceof Code.Call call) {
                for (int i = 0; i < call.arguments().size(); i++) {
                    if (call.routine().waits && secret(call.arguments().get(i))) {
                        tainted.add(call.routine().parameters.get(i));
                    }
                }
            }
        }
    }

    private boolean secret(Object code) {
        boolean[] found = {false};
        CodeWalk.over(code, node -> {
            found[0] |= (node instanceof Code.Invoke invoke && invoke.target().secret())
                    || (node instanceof Code.Load load && tainted.contains(load.local()))
                    || (node instanceof Code.Call call && tainted.contains(call.routine()));
            return !(node instanceof Code.Public);
        });
        return found[0];
    }
}
