package liege.web.club;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import com.icegreen.greenmail.util.GreenMail;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import javax.imageio.ImageIO;
import liege.Games;
import liege.host.Plain;
import liege.load.Resumed;
import liege.testing.TestBrowser;
import liege.testing.TestBrowser.Device;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The pages that are not a game, in Chromium. */
class ClubPagesTest extends TestClubs {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    @RegisterExtension
    final TestBrowser browser = new TestBrowser();

    private Page open(Device device, String address) {
        Page page = browser.open(device, address);
        page.onDialog(dialog -> dialog.accept());
        return page;
    }

    private static void press(Page page, String label) {
        page.locator("main[aria-busy=false] :is(button, a):text-is('" + label + "')")
                .first()
                .click();
    }

    private static void reads(Page page, String text) {
        page.getByText(text).first().waitFor();
    }

    private static String scanned(Page page) throws Exception {
        String address = page.locator(".share img").last().getAttribute("src");
        BufferedImage code = ImageIO.read(
                new ByteArrayInputStream(Base64.getDecoder().decode(address.substring(address.indexOf(',') + 1))));
        int side = code.getWidth();
        return new QRCodeReader()
                .decode(
                        new BinaryBitmap(new HybridBinarizer(
                                new RGBLuminanceSource(side, side, code.getRGB(0, 0, side, side, null, 0, side)))),
                        Map.of(DecodeHintType.PURE_BARCODE, true))
                .getText();
    }

    @Test
    void theKeeperInstallsAMemberStartsAndAPhoneClaimsASeatAndFindsItAgain() throws Exception {
        serve(ClubSettings.LOCAL);
        Page keeper = open(Device.LAPTOP, server.keeperLink());
        byte[] module = packed(RULES, "module.yaml", Games.MANIFEST.replace("title: Test", "title: " + MARKUP));
        keeper.locator("main[aria-busy=false] #file")
                .setInputFiles(new FilePayload("test.liege", "application/zip", module));
        reads(keeper, "Installed test 1.0.0.");
        assertThat(scanned(keeper)).isEqualTo(server.clubLink());
        press(keeper, "Start a game");
        keeper.fill("[name='option.size']", "8");
        keeper.selectOption("[name='seat.blue']", "search");
        keeper.check("[name=hints]");
        press(keeper, "Start");
        reads(keeper, "Invite the others");
        reads(keeper, "Any player may ask the bot");

        Page phone = open(Device.PHONE, scanned(keeper));
        assertThat(phone.textContent("h1")).isEqualTo(MARKUP);
        phone.fill("[name=name]", MARKUP);
        press(phone, "Take this seat");
        reads(phone, "Count on from 0");
        Plain red = closing(new Plain(phone.url().replace("http", "ws")));
        assertThat(red.ask("{'op': 'view'}").at("/view/options/size").asInt()).isEqualTo(8);
        assertThat(red.ask("{'op': 'hint'}").get("ok").asBoolean()).isTrue();
        phone.navigate(server.url());
        reads(phone, "Your move");

        keeper.navigate(server.keeperLink());
        keeper.click("summary");
        assertThat(keeper.locator("#games img").count()).isZero();
        keeper.click("#games button:text-is('Replace the link')");
        reads(keeper, "Being handed over");
        phone.reload();
        reads(phone, "whose link was replaced");
        phone.navigate(scanned(keeper));
        press(phone, "Take this seat");
        reads(phone, "Count on from 0");
        press(keeper, "Remove the game");
        reads(keeper, "None yet");
        phone.reload();
        reads(phone, "This link leads nowhere");
    }

    @Test
    void myGamesListsTheOthersWhileOneIsSlowAndThenGivesItUp() throws Exception {
        serve();
        String slow = page(start(), "red");
        String quick = page(start(), "red");
        Page mine = open(Device.LAPTOP, server.url());
        mine.evaluate(
                "(paths) => localStorage.setItem('liege.games', paths)",
                URI.create(slow).getPath() + " " + URI.create(quick).getPath());
        mine.clock().install();
        mine.route(address -> address.startsWith(slow), unanswered -> {});
        mine.reload();
        reads(mine, "Your move");
        mine.clock().fastForward(10_000);
        reads(mine, "The server does not answer");
        assertThat(mine.locator("li a").last().getAttribute("href"))
                .isEqualTo(URI.create(slow).getPath());
    }

    @Test
    void aSeatsPageLeavesAnAnswerAsksForMailEndsTheGameAndDownloadsIt() throws Exception {
        GreenMail postbox = postbox();
        serve(smtp(postbox), Duration.ofHours(1));
        install(RULES);
        JsonNode game = start();
        Plain red = seat(game, "red");
        red.act("add");
        Page phone = open(Device.PHONE, page(game, "blue") + "seat");
        phone.click("summary.question");
        press(phone, "Leave this answer");
        reads(phone, "Object to 1? → Allow");
        assertThat(red.act("add").get("toAct")).hasToString("[\"red\"]");

        phone.fill("[name=address]", "ana@example.org");
        press(phone, "Send me a confirmation");
        reads(phone, "Open the link in the mail");
        String confirm =
                postbox.getReceivedMessages()[0].getContent().toString().replaceFirst("(?s).*(http\\S+).*", "$1");
        phone.navigate(confirm);
        press(phone, "Yes, confirm my address");
        reads(phone, "You will get a note");
        phone.navigate(page(game, "blue") + "seat");
        reads(phone, "ana@example.org gets a note");
        phone.navigate(confirm.replace(".confirm", ".stop"));
        reads(phone, "No more notes");

        red.ask("{'op': 'propose', 'to': 'end'}");
        phone.navigate(page(game, "blue") + "seat");
        reads(phone, "Get a note whenever");
        press(phone, "Agree");
        Path save =
                phone.waitForDownload(() -> press(phone, "Download the save")).path();
        assertThat(Resumed.from(save).game().result().reason()).isEqualTo("the players ended the game");
    }
}
