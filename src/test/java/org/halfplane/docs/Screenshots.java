package org.halfplane.docs;

import java.io.IOException;
import java.nio.file.Path;
import javafx.geometry.Point2D;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.halfplane.lesson.ActionTarget;
import org.halfplane.plot.Palette;
import org.halfplane.plot.PixelImage;
import org.halfplane.plot.region.RegionLayout;
import org.halfplane.ui.WindowTest;
import org.halfplane.ui.view.controls.FigureView;
import org.halfplane.workflow.examples.Example;
import org.junit.jupiter.api.Test;

/** Drives the window and saves the manual's pictures. Its name keeps it out of the tests; src/package/screenshots runs it. */
class Screenshots extends WindowTest {
    @Test
    void write() throws IOException {
        // The first fit waits for the compiler, and its time is in the status bar.
        click("#train");
        moveTo(spot(5.2, 4.1));
        save("triangle");

        click("#layer-bands");
        click("#layer-cells");
        clickOn(spot(6.9, 5.2));
        save("cells");
        push(KeyCode.ESCAPE);

        act(() -> app.opener.open(Example.PENGUINS));
        click("#slice");
        save("slice");

        act(() -> app.opener.open(Example.ASSAYS));
        act(() -> {
            app.display.palette().set(Palette.DARK);
            app.display.tab().set(ActionTarget.Tab.COMPARE);
        });
        click("#compare-run");
        save("compare");
    }

    private Point2D spot(double u, double v) {
        FigureView<RegionLayout> plot = find("#regions");
        return read(() -> plot.localToScreen(
                plot.drawnLayout().orElseThrow().axes().px(u),
                plot.drawnLayout().orElseThrow().axes().py(v)));
    }

    private void save(String name) throws IOException {
        settle();
        PixelImage picture = read(() -> {
            var image = view.getScene().snapshot(null);
            PixelImage copy = PixelImage.opaque((int) image.getWidth(), (int) image.getHeight());
            image.getPixelReader()
                    .getPixels(
                            0,
                            0,
                            copy.width(),
                            copy.height(),
                            PixelFormat.getIntArgbInstance(),
                            copy.pixels(),
                            0,
                            copy.width());
            return copy;
        });
        ImageIO.write(
                picture.image(), "png", Path.of("docs/images", name + ".png").toFile());
    }
}
