#!/usr/bin/env bash
# Runs as root in a virtual machine under systemd, and follows docs/deploying.md.
# shellcheck source=tests/trials/install/checks.sh
source /trial/checks.sh
export DEBIAN_FRONTEND=noninteractive
url=http://127.0.0.1
shows() { [[ $(curl -fsS "$url$1") == *"$2"* ]]; }
main_pid() { systemctl show --value -p MainPID sudoku; }
under_load() {
    ab -q -k -r -l -c 16 -t 600 -n 500000 $url/ >/tmp/ab.log &
    sleep 2
    "$@"
    sleep 3
    kill -INT $!
    wait $! || true
    grep -q "Failed requests: *0$" /tmp/ab.log && ! grep Non-2xx /tmp/ab.log
}

apt-get -qq install -y --no-install-recommends /packages/sudoku-fcgi_*.deb nginx >/dev/null
ln -s ../sites-available/sudoku /etc/nginx/sites-enabled/
rm /etc/nginx/sites-enabled/default
systemctl reload nginx
eventually 30 shows /healthz ok
play curl -fsS $url/ -d
passed "the package plays behind nginx"

shows "/api/v1/generate?stars=3" '"stars":3'
worker=$(pgrep -n -P "$(main_pid)")
[[ $(ps -o uid= -p "$worker") -ne 0 && $(ps -L -o ni= -p "$worker" | xargs) == "0 10 10 10" ]]
passed "the workers are not root, and the three slow lanes get a low priority"

printf 'site-name = Evening\ntime-zone = Europe/Berlin\n' >>/etc/sudoku/sudoku.conf
under_load systemctl reload sudoku
shows / Evening
echo "workers = many" >>/etc/sudoku/sudoku.conf
systemctl reload sudoku 2>/dev/null && false
shows / Evening
[[ $(journalctl -u sudoku) == *'workers cannot be "many"'* ]]
sed -i '$d' /etc/sudoku/sudoku.conf
passed "a reload loses no request, and a bad one fails and changes nothing"

under_load kill -9 "$(main_pid)"
passed "no request is lost when the parent itself is killed"

before=$(main_pid)
under_load dpkg --install /packages/sudoku-fcgi_*.deb >/dev/null
[[ $(main_pid) != "$before" ]]
shows / Evening
passed "an upgrade loses no request, and keeps the settings"

systemctl stop sudoku.service 2>/dev/null
shows /healthz ok
passed "a request starts the stopped service"

shows :9781/metrics "sudoku_workers 1"
shows /metrics sudoku_workers 2>/dev/null && false
passed "the metrics are on their own port, and not on the site's"

systemctl stop nginx
apt-get -qq install -y --no-install-recommends apache2 >/dev/null
a2enmod -q proxy_fcgi
ln -s ../sudoku/proxy-prefix.conf /etc/apache2/conf-enabled/sudoku.conf
systemctl restart apache2
play curl -fsS $url/sudoku/ -d
passed "the package plays behind Apache"

journalctl -u sudoku -o short-monotonic --no-hostname -n 12 --no-pager
apt-get -qq purge -y sudoku-fcgi >/dev/null
pgrep sudoku-fcgi && false
nginx -qt
apache2ctl -t 2>/dev/null
passed "a purge stops the workers, and leaves both web servers sound"

systemctl stop apache2
cp -r /from-source/usr/local /usr
conf=/usr/local/share/sudoku/conf
install -D -m 644 $conf/sudoku.conf /etc/sudoku/sudoku.conf
cp $conf/systemd/* /etc/systemd/system/
cp -rT $conf/nginx /etc/nginx/sudoku
cp $conf/nginx/site.conf /etc/nginx/sites-available/sudoku
systemctl enable --now --quiet sudoku.socket sudoku.service
ln -s ../sites-available/sudoku /etc/nginx/sites-enabled/
systemctl start nginx
play curl -fsS $url/ -d
passed "installed from source, it plays behind nginx"

mkdir /etc/systemd/system/sudoku.socket.d
printf '[Socket]\nListenStream=\nListenStream=127.0.0.2:9000\nFreeBind=yes\n' >/etc/systemd/system/sudoku.socket.d/tcp.conf
systemctl daemon-reload
systemctl stop sudoku.service 2>/dev/null
systemctl restart sudoku.socket
sed -i 's/192\.0\.2\./127.0.0./' /etc/nginx/sudoku/hosts.conf
sed -i s/upstream.conf/hosts.conf/ /etc/nginx/sites-available/sudoku
systemctl restart nginx
play curl -fsS $url/ -d
passed "the confined service plays over TCP, as one live host of three"
echo "The trial passed."
