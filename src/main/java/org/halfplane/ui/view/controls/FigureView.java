package org.halfplane.ui.view.controls;

import java.nio.IntBuffer;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Scene;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import org.halfplane.plot.Figure;
import org.halfplane.plot.Palette;
import org.halfplane.plot.PixelImage;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.jobs.Job;
import org.halfplane.ui.state.jobs.LatestJob;
import org.jspecify.annotations.Nullable;

/**
 * Shows a figure at the screen's own resolution. It is painted in the background and arrives as one image, so the
 * JavaFX thread never draws. It takes whatever size it is given, and paints only while it is in a scene.
 */
public final class FigureView<L> extends Region {
    public static final String STYLE_CLASS = "figure";

    /** Makes figure views that paint on these threads and follow this theme and type size. */
    public record Factory(BackgroundTasks tasks, DisplayState display) {
        /** The title names it to a screen reader and in the Export menu. */
        public <L> FigureView<L> create(String title) {
            return new FigureView<>(display, tasks, title);
        }
    }

    private final DisplayState display;
    private final BackgroundTasks tasks;
    private final LatestJob painter;
    private final ImageView view = new ImageView();
    private final ObservableValue<Number> pixelScale = sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::renderScaleXProperty)
            .orElse(1);
    private final ObjectProperty<@Nullable L> layout = new SimpleObjectProperty<>();
    private @Nullable Figure<L> figure;
    private @Nullable PixelBuffer<IntBuffer> buffer;
    private boolean dirty;
    private boolean paintScheduled;

    /** Only one job at a time paints this, and the next starts after it has been copied to the screen. */
    private PixelImage picture = PixelImage.transparent(1, 1);

    private FigureView(DisplayState display, BackgroundTasks tasks, String title) {
        this.display = display;
        this.tasks = tasks;
        painter = tasks.latestJob();
        getStyleClass().add(STYLE_CLASS);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText(title);
        setPickOnBounds(true);
        setMinSize(0, 0);
        view.setManaged(false);
        view.setSmooth(false);
        getChildren().add(view);
        sceneProperty().subscribe((was, is) -> tasks.threads().ui().execute(this::paint));
        widthProperty().subscribe((was, is) -> markDirty());
        heightProperty().subscribe((was, is) -> markDirty());
        pixelScale.subscribe((was, is) -> markDirty());
        display.palette().subscribe((was, is) -> markDirty());
        display.presenting().subscribe((was, is) -> markDirty());
    }

    /** Lets a secondary figure lag a little behind a drag, so that the main plot keeps up. */
    public FigureView<L> throttled() {
        painter.throttled();
        return this;
    }

    /** A figure equal to the last is not painted again. */
    public void show(Figure<L> next) {
        if (!next.equals(figure)) {
            figure = next;
            markDirty();
        }
    }

    public String title() {
        return getAccessibleText();
    }

    public Optional<Figure<L>> figure() {
        return Optional.ofNullable(figure);
    }

    /** Where things lie in the picture that is on screen; null before the first. */
    public ReadOnlyObjectProperty<@Nullable L> layoutProperty() {
        return layout;
    }

    public Optional<L> drawnLayout() {
        return Optional.ofNullable(layout.get());
    }

    /** The number of layout pixels to one of the figure's units. It is above 1 while presenting. */
    public double zoom() {
        return display.zoom();
    }

    /** The pointer in the figure's own units. */
    public Point2D point(MouseEvent event) {
        return point(event.getX(), event.getY());
    }

    public Point2D point(double x, double y) {
        return new Point2D(x, y).multiply(1 / display.zoom());
    }

    /** Schedules one repaint for all the changes that the current event makes. */
    private void markDirty() {
        dirty = true;
        if (!paintScheduled) {
            paintScheduled = true;
            tasks.threads().ui().execute(this::paint);
        }
    }

    private void paint() {
        paintScheduled = false;
        Figure<L> wanted = figure;
        double pixels = pixelScale.getValue().doubleValue();
        int width = (int) Math.round(getWidth() * pixels);
        int height = (int) Math.round(getHeight() * pixels);
        Palette palette = display.palette().get();
        double scale = pixels * display.zoom();
        if (!dirty || wanted == null || getScene() == null || width <= 8 || height <= 8) {
            return;
        }
        dirty = false;
        Job<L> draw = progress -> {
            boolean fits = picture.width() == width && picture.height() == height;
            picture = fits ? picture : PixelImage.transparent(width, height);
            return picture.draw(wanted, scale, palette, 0);
        };
        painter.submit(draw, drawn -> present(drawn, pixels));
    }

    private void present(L drawn, double pixels) {
        int width = picture.width();
        int height = picture.height();
        // The buffer has the screen's own pixel format, so nothing is converted on the way there.
        if (buffer == null || buffer.getWidth() != width || buffer.getHeight() != height) {
            IntBuffer copy = IntBuffer.wrap(picture.pixels().clone());
            buffer = new PixelBuffer<>(width, height, copy, PixelFormat.getIntArgbPreInstance());
            view.setImage(new WritableImage(buffer));
        } else {
            buffer.updateBuffer(shown -> {
                shown.getBuffer().put(0, picture.pixels());
                return null;
            });
        }
        view.setFitWidth(width / pixels);
        view.setFitHeight(height / pixels);
        layout.set(drawn);
    }
}
