package liege;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.awt.Component;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JTabbedPane;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** From the top. A package may use only those after it. */
    private static final List<String> LAYERS = List.of(
            "cli",
            "editor",
            "publish",
            "player",
            "ui",
            "web",
            "library",
            "host",
            "seat",
            "design",
            "lab",
            "rulebook",
            "table",
            "load",
            "engine",
            "rules",
            "vassal",
            "sheet",
            "diff",
            "check",
            "graph",
            "picture",
            "yaml",
            "model",
            "text");

    private static final int MOST_FILES = 60;

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/") && !location.contains("-tests.jar"))
            .importPackages("liege");

    private static String[] packages(List<String> layers) {
        return layers.stream().map(layer -> "liege." + layer + "..").toArray(String[]::new);
    }

    @Test
    void everyClassBelongsToALayer() {
        classes().should().resideInAnyPackage(packages(LAYERS)).check(PRODUCT);
    }

    @Test
    void arrowsPointOnlyDown() {
        for (int layer = 1; layer < LAYERS.size(); layer++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(LAYERS.subList(layer, LAYERS.size())))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(LAYERS.subList(0, layer)))
                    .check(PRODUCT);
        }
    }

    @Test
    void noPackageDependsOnItselfThroughOthers() {
        slices().matching("liege.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void noPackageButTheEngineOutgrowsItsListing() {
        assertThat(files().collect(groupingBy(JavaClass::getPackageName, counting())))
                .allSatisfy((name, count) -> assertThat(name.equals("liege.engine") || count <= MOST_FILES)
                        .as("%s has %d files", name, count)
                        .isTrue());
    }

    @Test
    void noTwoFilesShareAName() {
        assertThat(files().map(JavaClass::getSimpleName)).doesNotHaveDuplicates();
    }

    private static Stream<JavaClass> files() {
        return PRODUCT.stream()
                .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"));
    }

    @Test
    void aSeatKnowsNoWindowAndNoInputDevice() {
        noClasses()
                .that()
                .resideInAPackage("liege.seat..")
                .should()
                .dependOnClassesThat(
                        resideInAnyPackage("java.awt.event..", "java.awt.dnd..").or(assignableTo(Component.class)))
                .check(PRODUCT);
    }

    @Test
    void onlyThePlayerAndTheEditorUseSwing() {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages(List.of("ui", "player", "editor")))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javax.swing..")
                .check(PRODUCT);
    }

    @Test
    void allTabsAreThoseThatShowTitlesAsText() {
        noClasses()
                .that()
                .doNotHaveSimpleName("PlainTabs")
                .should()
                .callConstructorWhere(target(owner(type(JTabbedPane.class))))
                .check(PRODUCT);
    }

    @Test
    void theModelTouchesNoFileAndNoLibrary() {
        classes()
                .that()
                .resideInAPackage("liege.model")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("liege.model", "java.lang..", "java.text", "java.util..", "org.jspecify..", "")
                .check(PRODUCT);
    }

    @Test
    void noStaticFieldCanChange() {
        fields().that().areStatic().should().beFinal().check(PRODUCT);
    }

    @Test
    void nothingUsesJavaSerialization() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ObjectInputStream.class, ObjectOutputStream.class)
                .check(PRODUCT);
    }

    @Test
    void everyPackageSaysWhatItIsFor() {
        assertThat(PRODUCT.stream().map(type -> type.getPackageName()).distinct())
                .allMatch(name -> PRODUCT.contain(name + ".package-info"));
    }
}
