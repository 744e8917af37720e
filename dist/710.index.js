export const id = 710;
export const ids = [710];
export const modules = {

/***/ 66710:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeIngress: () => (/* binding */ describeIngress),
/* harmony export */   describeStatuses: () => (/* binding */ describeStatuses),
/* harmony export */   describeTemplate: () => (/* binding */ describeTemplate),
/* harmony export */   describeVpcRanges: () => (/* binding */ describeVpcRanges),
/* harmony export */   getConsoleOutput: () => (/* binding */ getConsoleOutput)
/* harmony export */ });
/* harmony import */ var _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35193);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35711);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56421);
// Load this file only with `import()`. EC2's SDK is many times the size of the others, and many runs never
// need it.



const EC2 = { name: 'ec2', Sdk: _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_2__/* .EC2Client */ .gu5 };
function describeTemplate(round, client, id) {
    return client.call(round, EC2, 'DescribeLaunchTemplates', async (sdk, options) => {
        const reply = await sdk.send(new _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_2__/* .DescribeLaunchTemplatesCommand */ .fmI({ LaunchTemplateIds: [id] }), options);
        const template = (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(reply.LaunchTemplates?.[0]);
        return (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .complete */ .My)(template, 'LaunchTemplateId', 'DefaultVersionNumber', 'LatestVersionNumber');
    });
}
function describeStatuses(round, client, ids) {
    return (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .inBatches */ .o)(ids, 100, (InstanceIds) => client.call(round, EC2, 'DescribeInstanceStatus', async (sdk, options) => {
        const command = new _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_2__/* .DescribeInstanceStatusCommand */ .o0z({ InstanceIds, IncludeAllInstances: true });
        return (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)((await sdk.send(command, options)).InstanceStatuses);
    }));
}
/** Reads an instance's security groups and their ingress rules. */
async function describeIngress(round, client, id) {
    const groupIds = await client.call(round, EC2, 'DescribeInstances', async (sdk, options) => {
        const reply = await sdk.send(new _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_2__/* .DescribeInstancesCommand */ .bNs({ InstanceIds: [id] }), options);
        const groups = (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(reply.Reservations?.[0]?.Instances?.[0]?.SecurityGroups);
        return groups.flatMap((group) => group.GroupId ?? []);
    });
    const groups = await (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .inBatches */ .o)(groupIds, 100, (GroupIds) => client.call(round, EC2, 'DescribeSecurityGroups', async (sdk, options) => (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)((await sdk.send(new _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_2__/* .DescribeSecurityGroupsCommand */ .jsQ({ GroupIds }), options)).SecurityGroups)));
    return { groupIds, rules: groups.flatMap((group) => group.IpPermissions ?? []) };
}
function describeVpcRanges(round, client, id) {
    return client.call(round, EC2, 'DescribeVpcs', async (sdk, options) => {
        const reply = await sdk.send(new _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_2__/* .DescribeVpcsCommand */ .Dti({ VpcIds: [id] }), options);
        return (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(reply.Vpcs?.[0]?.CidrBlockAssociationSet).flatMap((block) => block.CidrBlock ?? []);
    });
}
function getConsoleOutput(round, client, id) {
    const get = (Latest) => client.call(round, EC2, 'GetConsoleOutput', async (sdk, options) => {
        const reply = await sdk.send(new _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_2__/* .GetConsoleOutputCommand */ .Olx({ InstanceId: id, Latest }), options);
        return Buffer.from(reply.Output ?? '', 'base64').toString();
    });
    // Only Nitro instances give their latest output. The others give what was buffered at boot.
    return get(true).catch(() => get(false));
}


/***/ })

};
