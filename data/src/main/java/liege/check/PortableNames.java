package liege.check;

import static liege.text.ProblemWords.say;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import liege.model.Accents;
import liege.model.Source;
import org.jspecify.annotations.Nullable;

/** Warns of names of files and folders that Windows or macOS cannot hold, where most players would unpack or check them out. */
final class PortableNames {
    private static final Pattern DEVICE = Pattern.compile("(?is)(con|prn|aux|nul|(com|lpt)[1-9¹²³]) *(\\..*)?");
    private static final Pattern SIGN = Pattern.compile("[<>:\"|?*\\\\\\x00-\\x1f]");

    private PortableNames() {}

    static void check(List<String> paths, ProblemList report) {
        Map<String, String> spelt = new HashMap<>();
        Set<String> seen = new HashSet<>();
        for (String path : paths) {
            String whole = "";
            for (String name : path.split("/", -1)) {
                whole = whole.isEmpty() ? name : whole + "/" + name;
                if (seen.add(whole)) {
                    String twin = spelt.putIfAbsent(Accents.composed(whole).toLowerCase(Locale.ROOT), whole);
                    fault(name, twin).ifPresent(why -> report.warning(Source.of(path), why));
                }
            }
        }
    }

    private static Optional<String> fault(String name, @Nullable String twin) {
        Matcher sign = SIGN.matcher(name);
        String cannot = say("Windows cannot hold the name {0}", ProblemList.quote(name));
        if (sign.find()) {
            return Optional.of(
                    say("{0}, which has one of < > : \" | ? * \\ or a control character; rename it", cannot));
        } else if (DEVICE.matcher(name).matches()) {
            return Optional.of(say("{0}, which is that of a device; rename it", cannot));
        } else if (name.endsWith(".") || name.endsWith(" ")) {
            return Optional.of(say("{0}, which ends in a dot or a space; rename it", cannot));
        }
        return Optional.ofNullable(twin)
                .map(other -> say(
                        "Windows and macOS cannot tell {0} from {1}, since only the letter case differs; rename one",
                        ProblemList.quote(name), ProblemList.quote(other)));
    }
}
