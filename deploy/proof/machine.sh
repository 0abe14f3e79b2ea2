# shellcheck shell=bash disable=SC2154 # $fresh comes from root.sh
# Sourced by deploy/prove-boot: the root in $fresh as a virtual machine.

add_kernel() {
  say "== Adding a kernel"
  mkdir -p "$fresh/etc/initramfs-tools/conf.d"
  printf '%s\n' MODULES=list COMPRESS=gzip >"$fresh/etc/initramfs-tools/conf.d/small"
  as_root 'apt-get -qq install --yes --no-install-recommends initramfs-tools python3-evdev v4l-utils
    printf "%s\n" virtio_pci virtio_blk virtio_gpu ext4 crc32c >>/etc/initramfs-tools/modules
    apt-get -qq install --yes --no-install-recommends linux-image-arm64; apt-get clean' &>/dev/null
  as_root /home/player/road/deploy/proof/gpio.sh &>/dev/null || die "deploy/proof/gpio.sh failed."
  mkdir -p "$fresh/etc/systemd/system/road-companion.service.d"
  # The one change to the unit: QEMU has no GPU.
  printf '%s\n' '[Service]' Environment=WLR_RENDERER=pixman \
    >"$fresh/etc/systemd/system/road-companion.service.d/qemu.conf"
  printf '%s\n' '[Service]' 'ExecStart=/usr/bin/python3 -u /home/player/road/deploy/proof/guest.py' \
    StandardOutput=tty TTYPath=/dev/ttyAMA0 '[Install]' WantedBy=multi-user.target \
    >"$fresh/etc/systemd/system/guest.service"
  as_root 'systemctl -q enable guest; systemctl -q mask serial-getty@ttyAMA0'
}

# boot WIDTHxHEIGHT FOLDER
boot() {
  local size=$1 out=$2 disks=$fresh/disks word rest
  say "== Booting with a $size display"
  rm -rf "$disks"
  mkdir -p "$out"
  truncate -s 5G "$out/disk"
  mke2fs -qF -t ext4 -d "$fresh" "$out/disk"
  mkdir "$disks"
  mv "$out/disk" "$disks/disk"
  truncate -s 64M "$disks"/{vfat,exfat}
  # One stick has a partition table, and the other none.
  sfdisk --quiet "$disks/vfat" <<<'start=1MiB, type=c'
  mformat -F -i "$disks/vfat@@1M"
  mkfs.exfat "$disks/exfat" >/dev/null
  mkfifo "$disks"/monitor.{in,out}
  # The guest's lines that begin with QEMU are orders for the monitor.
  while IFS=$' \r' read -r word rest; do
    rest=${rest%$'\r'}
    case $word in
      QEMU) echo "$rest" >"$disks/monitor.in" ;;
      ok | FAILED) say "$word $rest" && results+=("$(printf '%-6s %s: %s' "$word" "$size" "$rest")") ;;
    esac
  done < <(
    cd "$out" || exit
    cat "$disks/monitor.out" >monitor.log &
    # -icount keeps the guest's time by its own work, so that a busy computer trips no timeout.
    timeout --foreground 3600 qemu-system-aarch64 -M virt -cpu cortex-a72 -m 2G -nic none \
      -icount shift=0,sleep=on -kernel "$fresh/vmlinuz" -initrd "$fresh/initrd.img" -no-reboot \
      -append 'root=/dev/vda rw console=ttyAMA0 quiet systemd.show_status=0' \
      -drive "file=$disks/disk,format=raw,if=virtio" \
      -drive "file=$disks/vfat,format=raw,if=none,id=vfat" \
      -drive "file=$disks/exfat,format=raw,if=none,id=exfat" \
      -device "virtio-gpu-pci,xres=${size%x*},yres=${size#*x}" -device qemu-xhci \
      -audiodev wav,id=speaker,path=speaker.wav \
      -display none -monitor "pipe:$disks/monitor" -serial stdio </dev/null | tee console.log
  )
  verdict "$size: the file is on the stick that was pulled out" \
    test "$(LC_ALL=C.UTF-8 mtype -i "$disks/vfat@@1M" ::été.txt)" = kept
  # Silence is all zeros, and the file's head is 44 bytes.
  verdict "$size: the USB speaker gave a sound" \
    test "$(tr -d '\0' <"$out/speaker.wav" | wc -c)" -gt 10000
  verdict "$size: a touch on Shut down powers it off" grep -q 'Power down' "$out/console.log"
}

verdict() {
  local word=ok
  "${@:2}" || word=FAILED
  results+=("$(printf '%-6s %s' "$word" "$1")")
}
