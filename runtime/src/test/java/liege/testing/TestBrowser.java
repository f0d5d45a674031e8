package liege.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import java.io.File;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Chromium for a test class that registers this as an extension. The tests are skipped where there is none. They fail
 * if a page throws, breaks its content security policy or asks for anything but loopback.
 */
public final class TestBrowser implements ExecutionCondition, BeforeEachCallback, AfterEachCallback {
    private final List<BrowserContext> devices = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();
    private Browser browser;

    /** A screen, in CSS pixels. */
    public enum Device {
        LAPTOP(1366, 768, 1),
        PHONE(390, 780, 2);

        private final int width;
        private final int height;
        private final int density;

        Device(int width, int height, int density) {
            this.width = width;
            this.height = height;
            this.density = density;
        }
    }

    /** One browser serves all the tests of a JVM. */
    private record Running(Playwright playwright, Browser browser) implements AutoCloseable {
        static Running start() {
            Playwright playwright = Playwright.create(
                    new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
            return new Running(
                    playwright,
                    playwright
                            .chromium()
                            .launch(new BrowserType.LaunchOptions()
                                    .setExecutablePath(program().orElseThrow())
                                    .setArgs(List.of("--disable-gpu", "--disable-quic"))));
        }

        @Override
        public void close() {
            playwright.close();
        }
    }

    private static Optional<Path> program() {
        String named = System.getProperty("liege.browser");
        Stream<Path> places = named != null
                ? Stream.of(Path.of(named))
                : Stream.of(System.getenv("PATH").split(File.pathSeparator)).map(dir -> Path.of(dir, "chromium"));
        return places.filter(Files::isExecutable).findFirst();
    }

    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        return context.getTestMethod().isPresent() && program().isEmpty()
                ? ConditionEvaluationResult.disabled("no chromium on the PATH, nor named by -Dliege.browser")
                : ConditionEvaluationResult.enabled(null);
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        browser = context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(Running.class, type -> Running.start(), Running.class)
                .browser();
    }

    /** Opens an address on a new device, in English and the light theme. */
    public Page open(Device device, String address) {
        Page page = blank(device, "en", false);
        page.navigate(address);
        return page;
    }

    /** An empty tab on a new device, with nothing stored. */
    public Page blank(Device device, String language, boolean dark) {
        BrowserContext context = browser.newContext(new Browser.NewContextOptions()
                .setViewportSize(device.width, device.height)
                .setDeviceScaleFactor(device.density)
                .setIsMobile(device == Device.PHONE)
                .setHasTouch(device == Device.PHONE)
                .setLocale(language)
                .setReducedMotion(ReducedMotion.REDUCE)
                .setColorScheme(dark ? ColorScheme.DARK : ColorScheme.LIGHT));
        devices.add(context);
        context.setDefaultTimeout(Integer.getInteger("liege.browser.patience", 60_000));
        context.onWebError(error -> faults.add(error.error()));
        context.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                faults.add(message.text());
            }
        });
        context.onRequest(request -> {
            if (request.url().startsWith("http")
                    && !URI.create(request.url().replaceFirst("\\?.*", ""))
                            .getHost()
                            .equals("127.0.0.1")) {
                faults.add("asked for " + request.url());
            }
        });
        return context.newPage();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        devices.forEach(BrowserContext::close);
        devices.clear();
        List<String> found = List.copyOf(faults);
        faults.clear();
        assertThat(found).as("what went wrong in the browser").isEmpty();
    }
}
