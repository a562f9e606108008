#!/bin/sh
# A one-node Slurm, until standard input ends: cluster.sh FOLDER MIN_JOB_AGE [accounting]
# Run it in new mount, network, process and host-name namespaces. It then has only a loopback of its own, the
# machine's /etc/slurm is hidden and untouched, and its daemons end with it.
set -eu
[ $$ = 1 ] || { echo "$0 must be the first process of its own namespaces." >&2; exit 1; }
folder=$1 min_job_age=$2 accounting=${3:-}
exec 3>&1 >"$folder/daemons.log" 2>&1

await() {
    for _ in $(seq 300); do "$@" && return; sleep 0.2; done
    exit 1
}

hostname localhost
ip link set lo up
ip address add 127.0.0.2/8 dev lo # glibc resolves nothing on a machine that has only 127.0.0.1
# Jobs cannot be given SLURM_CONF: Snakemake's plugin removes it before it calls srun.
mount -t tmpfs -o mode=755 none /etc/slurm
mount -t tmpfs -o mode=755 none /run
mkdir /run/munge "$folder/state" "$folder/spool"

mungekey --keyfile /run/munge/key
munged --foreground --force --key-file /run/munge/key --seed-file /run/munge/seed &
await munge --no-input

cat >/etc/slurm/slurm.conf <<END
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthType=auth/munge
StateSaveLocation=$folder/state
SlurmdSpoolDir=$folder/spool
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_Core
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0,sched_interval=1
MinJobAge=$min_job_age
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2 RealMemory=16000
PartitionName=main Nodes=ALL Default=YES State=UP
END

if [ "$accounting" ]; then
    database="--no-defaults --user=root --datadir=$folder/database"
    mariadb-install-db $database
    mariadbd $database --socket=/run/mariadb.sock --bind-address=127.0.0.1 --skip-grant-tables &
    await mariadb-admin --no-defaults --socket=/run/mariadb.sock ping
    printf '%s\n' DbdHost=localhost SlurmUser=root StorageType=accounting_storage/mysql StorageHost=127.0.0.1 \
        StorageUser=root >/etc/slurm/slurmdbd.conf
    chmod 600 /etc/slurm/slurmdbd.conf
    echo AccountingStorageType=accounting_storage/slurmdbd >>/etc/slurm/slurm.conf
    slurmdbd -D &
    await sacctmgr list cluster
fi

slurmctld -D &
slurmd -D &
await sh -c 'sinfo --noheader --format=%T | grep -x idle'
echo ready >&3
read -r _ || true
