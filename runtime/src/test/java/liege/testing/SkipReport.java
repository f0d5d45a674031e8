package liege.testing;

import java.util.Map;
import java.util.TreeMap;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Prints which tests were skipped and why, where Maven only counts them. */
public final class SkipReport implements TestExecutionListener {
    private final Map<String, Integer> counts = new TreeMap<>();

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
        String owner = test.getSource().orElse(null) instanceof MethodSource method
                ? method.getJavaClass().getSimpleName()
                : test.getDisplayName();
        counts.merge(owner + ": " + reason.replaceFirst("^Assumption failed: ", ""), 1, Integer::sum);
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
            executionSkipped(
                    test, result.getThrowable().map(Throwable::getMessage).orElse("no reason given"));
        }
    }

    @Override
    public void testPlanExecutionFinished(TestPlan plan) {
        counts.forEach((what, count) -> System.out.println("SKIPPED " + count + " in " + what));
        counts.clear();
    }
}
