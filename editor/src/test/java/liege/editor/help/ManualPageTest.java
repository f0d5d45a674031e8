package liege.editor.help;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.editor.ModuleCopies;
import org.junit.jupiter.api.Test;

class ManualPageTest {
    @Test
    void theProgramCarriesEveryPageAndEveryLinkAndPictureIsWithinIt() throws IOException {
        List<ManualPage> pages = ManualPage.all();
        try (Stream<Path> docs = Files.list(ModuleCopies.ROOT.resolve("docs"))) {
            assertThat(pages)
                    .extracting(ManualPage::file)
                    .containsExactlyInAnyOrderElementsOf(
                            docs.map(path -> path.getFileName().toString())
                                    .filter(name -> name.endsWith(".md"))
                                    .toList());
        }
        Set<String> addresses = pages.stream()
                .flatMap(page -> Stream.concat(
                        Stream.of(page.file()), page.topics().stream().map(ManualPage.Topic::address)))
                .collect(Collectors.toSet());
        for (ManualPage page : pages) {
            Pattern.compile("(href|src)=\"([^\"]*)\"")
                    .matcher(page.html(600))
                    .results()
                    .forEach(link -> {
                        String target = link.group(2);
                        if (link.group(1).equals("src")) {
                            assertThat(target).matches("(jar:)?file:.*/images/.*");
                        } else {
                            assertThat(addresses.contains(target.startsWith("#") ? page.file() + target : target))
                                    .as("%s in %s", target, page.file())
                                    .isTrue();
                        }
                    });
        }
    }
}
