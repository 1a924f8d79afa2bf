package org.halfplane.ui.view.files;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.javafx.scene.input.DragboardHelper;
import com.sun.javafx.tk.Toolkit;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javax.imageio.ImageIO;
import org.halfplane.concurrent.Progress;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.text.DecimalMark;
import org.halfplane.ui.WindowTest;
import org.halfplane.ui.state.files.SaveActions;
import org.halfplane.workflow.ProjectStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileControlsTest extends WindowTest {
    @TempDir
    Path folder;

    @Test
    void codeAndFiguresArePreviewedCopiedAndSaved() throws IOException {
        export("Python…");
        String shown = read(() -> this.<TextArea>find("#preview-code").getText());
        click("#preview-copy");
        assertThat(read(() -> Clipboard.getSystemClipboard().getString()))
                .isEqualTo(shown)
                .contains("def predict(row)");
        files.add(folder.resolve("model.py"));
        click("#preview-save");
        assertThat(folder.resolve("model.py")).hasContent(shown);

        export("Regions…");
        enter("#preview-width", "500");
        enter("#preview-height", "300");
        click("#preview-copy");
        assertThat(read(() -> Clipboard.getSystemClipboard().getImage().getWidth()))
                .isEqualTo(1000);
        files.add(folder.resolve("regions.png"));
        click("#preview-png");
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
        answers.add(SaveActions.SAVE);
        act(close);
        assertThat(stage.isShowing()).isFalse();
        assertThat(ProjectStore.open(file, Progress.NONE).model().network().beta())
                .isEqualTo(9);
    }

    @Test
    void oneDroppedFileIsOpened() throws IOException {
        File table = Files.writeString(folder.resolve("dropped.csv"), "x,y\n1,2.5\n4,3.5\n2,7.5\n8,1.5\n")
                .toFile();
        assertThat(drop(List.of(table, table))).isFalse();
        assertThat(workspace().table().name()).isEqualTo("triangle.csv");
        assertThat(drop(List.of(table))).isTrue();
        assertThat(workspace().table().name()).isEqualTo("dropped.csv");
    }

    /** JavaFX has no public way to make a dragboard, and its robot cannot drag from another program. */
    private boolean drop(List<File> dropped) {
        boolean completed = read(() -> {
            Dragboard board =
                    DragboardHelper.createDragboard(Toolkit.getToolkit().createLocalClipboard());
            board.setContent(Map.of(DataFormat.FILES, dropped));
            DragEvent event = new DragEvent(
                    view, view, DragEvent.DRAG_DROPPED, board, 0, 0, 0, 0, TransferMode.COPY, null, null, null);
            view.getOnDragDropped().handle(event);
            return event.isDropCompleted();
        });
        settle();
        return completed;
    }

    @Test
    void aTableThatCannotBePredictedAsItStandsIsReadAgain() throws IOException {
        Path table = Files.writeString(folder.resolve("new.csv"), "v1;v2\n55.555;4\n");
        Path out = folder.resolve("out.csv");
        dialogs.readings().add(ReadOptions.AUTO.with(o -> o.decimal = DecimalMark.POINT));
        files.addAll(List.of(table, out, out));
        act(app.predictAction::start);
        assertThat(out).doesNotExist();
        act(read(() -> app.messages.currentProperty().get().remedy().action()));
        assertThat(out).content().contains("55.555,4,background");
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
