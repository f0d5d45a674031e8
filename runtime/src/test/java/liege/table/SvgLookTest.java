package liege.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import liege.model.Problem;
import liege.picture.PictureLinks;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SvgLookTest {
    private static final int RED = 0xffff0000;
    private static final String PATH = "art/a.svg";

    /** In the cases, {@code [ ... ]} is a square over the whole image, with the attributes between the brackets. */
    private static String svg(String content) {
        return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' viewBox='0 0 40 40'>"
                + content.replace("[ ", "<rect width='40' height='40' ").replace(" ]", "/>") + "</svg>";
    }

    private static ModuleFiles module(String image) {
        Map<String, byte[]> files = new HashMap<>();
        Map.of(
                        PATH,
                        image,
                        "art/parts/red one.svg",
                        svg("<image width='40' height='40' href='../../red.png'/>"),
                        "art/parts/kit.svg",
                        svg(
                                "<style>.k{fill:url(#g)}</style><linearGradient id='g'><stop stop-color='red'/></linearGradient>"
                                        + "<g id='q'>[ class='k' ]</g>"),
                        "art/red.css",
                        "rect{fill:red}",
                        "art/key.pem",
                        "secret")
                .forEach((path, text) -> files.put(path, text.getBytes(UTF_8)));
        files.put("red.png", new PngSample(2, 8, 1, 1, (x, y) -> new int[] {255, 0, 0}).file());
        return ModuleFiles.of(files);
    }

    private static BufferedImage drawn(String image) {
        BufferedImage pixels = new BufferedImage(40, 40, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = pixels.createGraphics();
        new Art(module(image)).fit(g, PATH, new Rectangle2D.Double(0, 0, 40, 40));
        g.dispose();
        return pixels;
    }

    private static int[] pixels(String content) {
        return drawn(svg(content)).getRGB(0, 0, 40, 40, null, 0, 40);
    }

    private static List<String> flaws(String image) {
        return LookCheck.picture(module(image), PATH).stream()
                .map(Problem::message)
                .toList();
    }

    private static void assertRed(String image) {
        assertThat(flaws(image)).isEmpty();
        assertThat(drawn(image).getRGB(20, 20)).isEqualTo(RED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<style>g>rect{fill:red} svg>rect{fill:blue}</style><g>[  ]</g>",
                "<style>g .a:first-child{fill:red}</style><g><a>[ class='x a' ]</a></g>",
                "<style>#i{fill:red} .a{fill:blue} rect{fill:green}</style>[ id='i' class='a' ]",
                "<style>.a{fill:blue} /* } */ .a{fill:red} .A{fill:blue}</style>[ class='a' ]",
                "<style>rect[k=\"v\"]{fill:red !important}</style>[ k='v' style='fill:blue' ]",
                "<style>@media screen{rect{fill:red}} @media print{rect{fill:blue}}</style>[  ]",
                "<style>svg{background:red}</style>",
                "[ fill='hsl(0 100% 50%)' ]",
                "[ style='fill:light-dark(rgb(255, 0, 0), blue)' ]",
                "[ fill='url(#absent) red' ]",
                "[ x='99' fill='red' style='transform:translate(-99px,0px)' ]",
                "<g visibility='hidden'>[ fill='red' visibility='visible' ][ fill='blue' ]</g>",
                "<switch><foreignObject requiredExtensions='x'/>[ systemLanguage='fr' ][ fill='red' ][  ]</switch>",
                "<marker id='m' refX='1' refY='1'>[ fill='red' ]</marker><path d='M0 9H9' stroke-width='9' marker-end='url(#m)'/>",
                "[ fill='red' ]<clipPath id='c' clip-rule='evenodd'><path d='M0 0H40V40H0zM9 9H30V30H9z'/></clipPath>[ clip-path='url(#c)' ]",
                "<clipPath id='c' transform='scale(9)'><path d='M0 0H4V4H0z'/><path d='M0 0V4H4V0z'/></clipPath>[ fill='red' clip-path='url(#c)' ]",
                "<image width='40' height='40' xlink:href='../red.png'/>",
                "<image width='40' href='./parts/red%20one.svg'/>",
                "<use xlink:href='parts/kit.svg#q'/><g id='q'/><linearGradient id='g'/>",
                "[ style='fill:url(\"parts/kit.svg#g\")' ]",
                "<style>@import 'red.css';</style>[  ]"
            })
    void stylesSwitchesAndLinksWithinTheModuleAreDrawnAsInABrowser(String content) {
        assertRed(svg(content));
    }

    @Test
    void anSvgMayEmbedAnother() {
        String inner = svg("[ fill='red' ]");
        for (String data : List.of(
                ";base64," + Base64.getEncoder().encodeToString(inner.getBytes(UTF_8)),
                "," + inner.replace("<", "%3C"))) {
            assertRed(svg("<image width='40' height='40' href=\"data:image/svg+xml" + data + "\"/>"));
        }
    }

    @Test
    void anEntityMayBeUsedAsOftenAsALargeDrawingHasElements() {
        assertRed("<!DOCTYPE svg [<!ENTITY s 'fill:red'>]>"
                + svg("<desc>" + "&s;".repeat(65_000) + "</desc>[ style='&s;' ]"));
    }

    @Test
    void aSizeThatIsLeftOpenFollowsTheViewBox() {
        for (String size : List.of("width='100%' height='100%'", "width='30'", "height='10px'")) {
            Art art = new Art(module("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 30 10' " + size + "/>"));
            assertThat(art.size(PATH)).as(size).contains(new liege.model.Area(0, 0, 30, 10));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <text y='30' style='font:bold 30px serif'>4</text> | <text y='30' font-size='30' font-weight='bold' font-family='serif'>4</text>
            <text text-anchor='middle'><tspan x='20' y='15'>mm</tspan><tspan x='20' dy='20'>i</tspan></text> | <g text-anchor='middle'><text x='20' y='15'>mm</text><text x='20' y='35'>i</text></g>
            <text y='30' font-size='30'>n&#x303;</text> | <text y='30' font-size='30'>ñ</text>
            <g opacity='.5'>[ fill='blue' ][ fill='red' ]</g> | <g opacity='.5'>[ fill='lime' ][ fill='red' ]</g>
            """)
    void twoWaysOfSayingOneThingLookAlike(String one, String other) {
        assertThat(pixels(one)).isEqualTo(pixels(other));
        assertThat(IntStream.of(pixels(one)).anyMatch(pixel -> pixel != 0)).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <image href='gone.png'/>                           | "art/gone.png", and there is no such file
            <image href='../../red.png'/>                      | link to "../../red.png" is not followed
            <use href='file:///art/parts/kit.svg#q'/>          | is not followed
            <style>@import 'key.pem';</style>                  | link to "key.pem" is not followed
            <use href='parts/kit.svg#z'/>                      | has no part "z"
            <image href='data:image/png;base64,AAAA'/>         | a picture inside it cannot be shown
            <flowRoot><flowPara>Rules</flowPara></flowRoot>    | flowRoot
            <text>مصر</text>                                   | turn the text into paths
            <text text-decoration='underline'>a</text>         | text-decoration: underline
            <foreignObject/>                                   | foreignObject
            <filter><feMorphology/></filter>                   | feMorphology
            <style>@font-face{font-family:x}</style>           | fonts are not loaded
            <style>g:not(.a){fill:red}</style>                 | g:not(.a)
            [ style='fill:var(--ink)' ]                        | var(--ink)
            """)
    void whatIsNotDrawnAsInABrowserIsNamed(String content, String named) {
        assertThat(flaws(svg(content))).singleElement().asString().contains(named);
    }

    @Test
    void linkedFilesAreListedThroughOthersButOnlyPicturesAndStyleSheets() {
        String image = "<?xml-stylesheet href='red.css'?>"
                + svg(
                        "<image href='parts/red%20one.svg'/><image href='key.pem'/><a href='parts/kit.svg'/><use href='a.svg#x'/>");
        assertThat(PictureLinks.of(module(image), List.of(PATH)))
                .containsExactly(PATH, "art/parts/red one.svg", "art/red.css", "red.png");
    }

    @Test
    void picturesThatMultiplyEachOthersWorkAreRefused() {
        Map<String, byte[]> files = new HashMap<>(Map.of("0.svg", svg("[  ]").getBytes(UTF_8)));
        for (int n = 1; n <= 6; n++) {
            files.put(
                    n + ".svg",
                    svg(("<image href='" + (n - 1) + ".svg'/>").repeat(100)).getBytes(UTF_8));
        }
        assertThat(new Art(ModuleFiles.of(files)).problem("6.svg").orElseThrow())
                .contains("too long to draw");
    }
}
