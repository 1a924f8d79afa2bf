package org.halfplane.train;

import org.halfplane.net.Network;
import org.jspecify.annotations.Nullable;

/** What a method hands back. The rest is as in {@link Fit}. */
public record MethodResult(
        Network network,
        double passes,
        double decay,
        @Nullable String trouble) {}
