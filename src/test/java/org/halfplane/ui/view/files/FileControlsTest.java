package org.halfplane.ui.view.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javax.imageio.ImageIO;
import org.halfplane.data.Progress;
import org.halfplane.ui.WindowTest;
import org.halfplane.ui.state.Saving;
import org.halfplane.workflow.Projects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileControlsTest extends WindowTest {
    @TempDir
    Path folder;

    @Test
    void codeAndFiguresArePreviewedCopiedAndSaved() throws IOException {
        export("Python…");
        String shown = read(() -> this.<TextArea>find("#sheet-code").getText());
        click("#sheet-copy");
        assertThat(read(() -> Clipboard.getSystemClipboard().getString()))
                .isEqualTo(shown)
                .contains("def predict(row)");
        files.add(folder.resolve("model.py"));
        click("#sheet-save");
        assertThat(folder.resolve("model.py")).hasContent(shown);

        export("Regions…");
        enter("#sheet-width", "500");
        enter("#sheet-height", "300");
        click("#sheet-copy");
        assertThat(read(() -> Clipboard.getSystemClipboard().getImage().getWidth()))
                .isEqualTo(1000);
        files.add(folder.resolve("regions.png"));
        click("#sheet-png");
        var png = ImageIO.read(folder.resolve("regions.png").toFile());
        assertThat(List.of(png.getWidth(), png.getHeight())).containsExactly(1000, 600);
    }

    @Test
    void theWindowStaysOpenUntilItsWorkIsSaved() {
        Stage stage = (Stage) view.getScene().getWindow();
        Runnable close = () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST));
        Path file = folder.resolve("a.halfplane");
        enter("#beta .number", "7");
        assertThat(stage.getTitle()).startsWith("*triangle");
        act(close);
        assertThat(stage.isShowing()).isTrue();

        files.add(file);
        push(KeyCode.SHORTCUT, KeyCode.S);
        settle();
        assertThat(stage.getTitle()).isEqualTo("a.halfplane – Halfplane");

        enter("#beta .number", "9");
        answers.add(Saving.SAVE);
        act(close);
        assertThat(stage.isShowing()).isFalse();
        assertThat(Projects.open(file, Progress.NONE).model().network().beta()).isEqualTo(9);
    }

    private void export(String title) {
        MenuButton menu = find("#export");
        act(menu::show);
        MenuItem item = menu.getItems().stream()
                .filter(each -> title.equals(each.getText()))
                .findFirst()
                .orElseThrow();
        act(() -> {
            menu.hide();
            item.fire();
        });
    }
}
