package liege;

import com.github.caciocavallosilano.cacio.ctc.junit.CacioTest;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;

/** Installs the virtual screen before any test, since AWT chooses its screen once and tests run in any order. */
public final class VirtualScreen implements LauncherSessionListener {
    @Override
    public void launcherSessionOpened(LauncherSession session) {
        if (Runtime.version().feature() == 17) {
            ReflectionSupport.newInstance(
                    CacioTest.class.getAnnotation(ExtendWith.class).value()[0]);
        }
    }
}
