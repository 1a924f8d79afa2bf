/** What the network has learned. */
@org.jspecify.annotations.NullMarked
package org.halfplane.ui.view.network;
