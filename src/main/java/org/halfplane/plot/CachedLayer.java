package org.halfplane.plot;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.halfplane.concurrent.Memo;

/** A transparent image that is repainted only when its subject changes. Its pixels are reused between frames. */
public final class CachedLayer {
    private final Memo<PixelImage> blank = new Memo<>();
    private final Memo<PixelImage> painted = new Memo<>();

    public void draw(Surface surface, Box box, Object subject, Consumer<PixelImage> paint) {
        Box snapped = surface.snap(box);
        // An SVG holds on to each image until the file is written, so it cannot share this one's pixels.
        Object owner = surface.isVector() ? surface : this;
        int width = surface.pixels(snapped.width());
        PixelImage layer = blank.get(() -> surface.layer(box), width, surface.pixels(snapped.height()), owner);
        Supplier<PixelImage> repaint = () -> {
            Arrays.fill(layer.pixels(), 0);
            paint.accept(layer);
            return layer;
        };
        surface.image(painted.get(repaint, layer, subject, surface.palette()), snapped);
    }
}
