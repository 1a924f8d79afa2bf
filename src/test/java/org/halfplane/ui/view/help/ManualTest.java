package org.halfplane.ui.view.help;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.halfplane.ui.WindowTest;
import org.junit.jupiter.api.Test;

class ManualTest extends WindowTest {
    private static final Path DOCS = Path.of("docs");

    @Test
    void helpShowsEveryPageOfTheDocsAndTheirLinksLeadSomewhere() throws IOException {
        try (Stream<Path> pages = Files.list(DOCS)) {
            assertThat(pages.map(page -> page.getFileName().toString()).filter(name -> name.endsWith(".md")))
                    .containsExactlyInAnyOrderElementsOf(
                            Manual.PAGES.stream().map(Manual.Page::file).toList());
        }
        push(KeyCode.F1);
        ListView<Manual.Page> contents = find("#contents");
        for (Manual.Page page : Manual.PAGES) {
            interact(() -> contents.getSelectionModel().select(page));
            String source = Manual.read(page.file());
            List<Text> title = List.copyOf(lookup(".h1 .words").queryAllAs(Text.class));
            assertThat(source).startsWith("# " + title.get(0).getText());
            Pattern.compile("]\\((?!https?:)([^)#]+)")
                    .matcher(source)
                    .results()
                    .forEach(link -> assertThat(DOCS.resolve(link.group(1))).exists());
        }
        interact(() -> contents.getScene().getWindow().hide());
    }
}
