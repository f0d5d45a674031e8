package liege.web.page;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.MouseButton;
import com.microsoft.playwright.options.WaitForSelectorState;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.testing.TestBrowser;

/** Somebody at the page, who points with a finger on a phone and with the mouse on a laptop. */
public record PagePlayer(Page page, TestBrowser.Device device) {
    /** Leaves it to the page to say where a place is, and pans there if it has to. */
    private static final String WHERE = """
            async (id) => {
              const camera = await import("../static/table/camera.js");
              const { outlines } = await import("../static/table/outlines.js");
              while (!outlines().has(id)) await new Promise(requestAnimationFrame);
              await new Promise(requestAnimationFrame);
              await new Promise(requestAnimationFrame);
              if (!camera.isWhole()) camera.keepInView(outlines().get(id));
              const { x, y } = camera.toWindow(outlines().get(id));
              return [x, y];
            }""";

    public static PagePlayer join(TestBrowser browser, TestBrowser.Device device, String invitation) {
        return join(browser.blank(device, "en", false), device, invitation);
    }

    public static PagePlayer join(Page page, TestBrowser.Device device, String invitation) {
        page.navigate(invitation.replaceFirst("^ws", "http"));
        PagePlayer player = new PagePlayer(page, device);
        player.sees("#prompt");
        return player;
    }

    public Locator find(String selector) {
        return page.locator(selector).first();
    }

    public void sees(String selector) {
        find(selector).waitFor();
    }

    public void reads(String selector, String text) {
        page.locator(selector)
                .filter(new Locator.FilterOptions().setHasText(text))
                .first()
                .waitFor();
    }

    public void misses(String selector) {
        find(selector).waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.HIDDEN));
    }

    public int decisions() {
        return Integer.parseInt(find("main").getAttribute("data-at"));
    }

    /** Does something, and waits for the host to have taken it as one decision. */
    public void decides(Runnable gestures) {
        int before = decisions();
        gestures.run();
        sees("main[data-at='" + (before + 1) + "'][aria-busy=false]");
    }

    public void press(String selector) {
        if (device == TestBrowser.Device.PHONE) {
            find(selector).tap();
        } else {
            find(selector).click();
        }
    }

    public void pressButton(String text) {
        press("button:visible:has-text(\"" + text + "\")");
    }

    public void takes(String action) {
        decides(() -> press("button[data-action='" + action + "']:visible"));
    }

    public void menu(String entry) {
        press("#main-menu");
        press("dialog button:has-text(\"" + entry + "\")");
    }

    public Point2D where(String place) {
        List<?> point = (List<?>) page.evaluate(WHERE, place);
        return new Point2D.Double(((Number) point.get(0)).doubleValue(), ((Number) point.get(1)).doubleValue());
    }

    public Point2D middleOf(String selector) {
        BoundingBox box = find(selector).boundingBox();
        return new Point2D.Double(box.x + box.width / 2, box.y + box.height / 2);
    }

    public void point(String place) {
        point(where(place));
    }

    public void point(Point2D at) {
        if (device == TestBrowser.Device.PHONE) {
            page.touchscreen().tap(at.getX(), at.getY());
        } else {
            page.mouse().click(at.getX(), at.getY());
        }
    }

    public void hover(String place) {
        Point2D at = where(place);
        page.mouse().move(at.getX(), at.getY());
    }

    public void drag(Point2D from, Point2D to) {
        if (device == TestBrowser.Device.PHONE) {
            CDPSession finger = page.context().newCDPSession(page);
            touch(finger, "touchStart", from);
            touch(finger, "touchMove", new Point2D.Double(from.getX(), from.getY() - 20));
            touch(finger, "touchMove", to);
            touch(finger, "touchEnd");
            finger.detach();
        } else {
            page.mouse().move(from.getX(), from.getY());
            page.mouse().down();
            page.mouse().move(to.getX(), to.getY(), new Mouse.MoveOptions().setSteps(2));
            page.mouse().up();
        }
    }

    /** A long press or a right click, which opens a dialog. */
    public void askAbout(Point2D at) {
        if (device == TestBrowser.Device.PHONE) {
            CDPSession finger = page.context().newCDPSession(page);
            touch(finger, "touchStart", at);
            sees("dialog[open]");
            touch(finger, "touchEnd");
            finger.detach();
        } else {
            page.mouse().click(at.getX(), at.getY(), new Mouse.ClickOptions().setButton(MouseButton.RIGHT));
            sees("dialog[open]");
        }
    }

    public static void touch(CDPSession screen, String type, Point2D... fingers) {
        String points = IntStream.range(0, fingers.length)
                .mapToObj(id -> "{\"id\":" + id + ",\"x\":" + fingers[id].getX() + ",\"y\":" + fingers[id].getY() + "}")
                .collect(Collectors.joining(","));
        screen.send(
                "Input.dispatchTouchEvent",
                JsonParser.parseString("{\"type\":\"" + type + "\",\"touchPoints\":[" + points + "]}")
                        .getAsJsonObject());
    }

    public void keys(String... keys) {
        Stream.of(keys).forEach(page.keyboard()::press);
    }
}
