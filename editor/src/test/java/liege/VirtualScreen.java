package liege;

import com.github.caciocavallosilano.cacio.ctc.junit.CacioTest;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestPlan;

/** Installs the virtual screen before any test, since AWT chooses its screen once and tests run in any order. */
public final class VirtualScreen implements TestExecutionListener {
    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
        if (Runtime.version().feature() == 17) {
            ReflectionSupport.newInstance(
                    CacioTest.class.getAnnotation(ExtendWith.class).value()[0]);
        }
    }
}
