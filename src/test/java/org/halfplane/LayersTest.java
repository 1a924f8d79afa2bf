package org.halfplane;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LayersTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.halfplane");

    /** From the bottom up. The last row is the root package. */
    private static final List<List<String>> ROWS = List.of(
            List.of("text", "concurrent"),
            List.of("math", "data"),
            List.of("net"),
            List.of("model"),
            List.of("problem", "evaluate", "geometry"),
            List.of("train", "plot"),
            List.of("io"),
            List.of("export"),
            List.of("workflow"),
            List.of("lesson"),
            List.of("ui.state", "cli"),
            List.of("ui.view"),
            List.of(""));

    @Test
    void aPackageImportsOnlyFromRowsBelowIt() {
        List<String> faults = new ArrayList<>();
        for (JavaClass from : SOURCE) {
            for (Dependency dependency : from.getDirectDependenciesFromSelf()) {
                JavaClass to = dependency.getTargetClass().getBaseComponentType();
                if (to.getPackageName().startsWith("org.halfplane")
                        && !layer(to).equals(layer(from))
                        && row(to) >= row(from)) {
                    faults.add(dependency.getDescription());
                }
            }
        }
        assertThat(faults).isEmpty();
    }

    @Test
    void onlyTheWindowKnowsJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackages("org.halfplane.ui..", "org.halfplane")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(SOURCE);
    }

    @Test
    void viewModelsKnowNoNodes() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.halfplane.ui.view..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx.scene..", "javafx.stage..", "org.controlsfx..")
                .check(SOURCE);
    }

    @Test
    void nothingOpensANetworkConnection() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.net\\.(http\\..*|.*Socket|.*URLConnection)")
                .check(SOURCE);
    }

    private static String layer(JavaClass type) {
        String name = (type.getPackageName() + ".").substring("org.halfplane.".length());
        return ROWS.stream()
                .flatMap(List::stream)
                .filter(layer -> layer.isEmpty() ? name.isEmpty() : name.startsWith(layer + "."))
                .findFirst()
                .orElseThrow(() -> new AssertionError(type.getName() + " is in no row"));
    }

    private static int row(JavaClass type) {
        int row = 0;
        while (!ROWS.get(row).contains(layer(type))) {
            row++;
        }
        return row;
    }
}
