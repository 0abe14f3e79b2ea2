#!/usr/bin/env bash
# Runs as root in deploy/prove-boot's root. Builds the two things that Debian lacks: the kernel's
# simulated GPIO chip, and the real lgpio.
set -euo pipefail

tools=(linux-headers-arm64 linux-source make gcc swig python3-dev xz-utils)
apt-get -qq install --yes --no-install-recommends "${tools[@]}"
work=$(mktemp -d)
cd "$work"

kernel=$(basename /lib/modules/*)
tar -xf /usr/src/linux-source-*.tar.xz --wildcards --transform 's|.*/||' \
  '*/drivers/gpio/gpio-sim.c' '*/drivers/gpio/gpiolib.h' '*/kernel/irq/irq_sim.c'
# irq_sim is meant to be built in, and calls a function that modules may not.
sed -i 's/handle_simple_irq(irq_to_desc(irqnum))/generic_handle_irq(irqnum)/' irq_sim.c
printf '%s\n' 'obj-m := gpio_simulator.o' 'gpio_simulator-y := gpio-sim.o irq_sim.o' >Kbuild
make -C "/lib/modules/$kernel/build" M="$work" modules
install -D gpio_simulator.ko "/lib/modules/$kernel/extra/gpio_simulator.ko"
depmod "$kernel"

# PYPI=1 links in lgpio's own C library, and its old declarations need the older C.
PYPI=1 CFLAGS=-std=gnu17 /opt/road-companion/current/.venv/bin/pip install --no-cache-dir lgpio==0.2.2.0
# As on Raspberry Pi OS.
echo 'SUBSYSTEM=="gpio", GROUP="gpio", MODE="0660"' >/etc/udev/rules.d/60-gpio.rules

apt-get -qq purge --yes --autoremove "${tools[@]}"
apt-get clean
rm -rf "$work"
